// Ways to pick and to type.
import { classes, html, range, useId } from "../core/html.js";
import { signed } from "../core/wording.js";
import { t } from "../core/words.js";
import { Icon } from "./icon.js";

/**
 * One of a few, each a single tap. An option is a value, or `[value, label]`.
 * @param {{label: string, options: Array, value: *, onChange: (value: *) => void, hint?: *, kind?: string}} props
 */
export function Pick({ label, options, value, onChange, hint, kind }) {
  const id = useId();
  return html`<div class="field" role="group" aria-labelledby=${id}>
    <span class="label" id=${id}>${label}</span>
    <div class=${classes("pick", kind)}>
      ${options.map((option) => {
        const [each, text] = Array.isArray(option) ? option : [option, option];
        return html`<button type="button" aria-pressed=${each === value} onClick=${() => onChange(each)}>${text}</button>`;
      })}
    </div>
    ${hint && html`<small class="muted">${hint}</small>`}
  </div>`;
}

/** @param {{label: string, value: string, onInput: (value: string) => void}} props and any of an input's attributes */
export const TextField = ({ label, onInput, ...input }) => html`<label class="field">
  <span class="label">${label}</span>
  <input autocomplete="off" onInput=${(event) => onInput(event.target.value)} ...${input} />
</label>`;

/** @param {{label?: string, value: string, onInput: (value: string) => void}} props */
export const NameField = ({ label = t("name"), ...props }) =>
  html`<${TextField} label=${label} maxlength="40" autocapitalize="words" enterkeyhint="done" ...${props} />`;

/** @param {{onSubmit: () => void, children: *}} props */
export const Form = ({ onSubmit, children, ...props }) =>
  html`<form class="stack" onSubmit=${(event) => (event.preventDefault(), onSubmit())} ...${props}>${children}</form>`;

/**
 * A whole number, typed on the page so that the phone's keyboard hides nothing. `value` is its text.
 * @param {{label: string, value: string, onInput: (value: string) => void}} props
 */
export function NumberPad({ label, value, onInput }) {
  const type = (digit) => value.replace("-", "").length < 3 && onInput(value + digit);
  const key = (digit) => html`<button type="button" onClick=${() => type(digit)}>${digit}</button>`;
  const negate = () => onInput(value.startsWith("-") ? value.slice(1) : `-${value}`);
  return html`<div class="field" role="group" aria-label=${label}>
    <p class="readout"><span class="label">${label}</span> <output>${signed(value) || "…"}</output></p>
    <div class="keys">
      ${range(1, 5).map(key)}
      <button type="button" aria-label=${t("delete")} onClick=${() => onInput(value.slice(0, -1))}><${Icon} name="back" /></button>
      ${[...range(6, 9), 0].map(key)}
      <button type="button" aria-label=${t("minus")} onClick=${negate}>±</button>
    </div>
  </div>`;
}

/** A line of a menu: a link with `href`, otherwise a button. @param {{icon?: string, title: string, note?: string, href?: string}} props */
export function Item({ icon, title, note, ...props }) {
  return html`<${props.href ? "a" : "button"} class="item" ...${props}>
    ${icon && html`<${Icon} name=${icon} />`}
    <span>${title}${note && html` <small class="muted">${note}</small>`}</span>
  <//>`;
}
