// Checking a paper sheet with no table.
import { html, useState } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { go } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Form, NameField, Pick } from "../../ui/controls.js";
import { Confirm, IconButton, Panel, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { SheetCheck, useEntry } from "../checking/check.js";
import { saveScore } from "../checking/save.js";
import { useShelf } from "../mountains/shelf.js";
import { isFromBox } from "../names.js";

loadWords("trek12/check");
loadWords("trek12/sheet");

/** @param {{sheets: import("../sheet.js").Mountain[], value: string, onChange: (id: string) => void}} props */
function Mountains({ sheets, value, onChange }) {
  const custom = sheets.filter((sheet) => !isFromBox(sheet));
  return html`<div class="pick" role="group" aria-label=${t("trek12-mountain")}>
    ${sheets.filter(isFromBox).map(({ id, name }) => html`<button aria-pressed=${id === value} onClick=${() => onChange(id)}>${name}</button>`)}
    ${custom.length > 0 &&
    html`<select aria-label=${t("trek12-custom-mountain")} value=${custom.some(({ id }) => id === value) ? value : ""} onChange=${(event) => onChange(event.target.value)}>
      <option value="" disabled>${t("trek12-custom-mountain-pick")}</option>
      ${custom.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
    </select>`}
  </div>`;
}

/** @param {{total: number, options: {sheet: string, linking: string}, onClose: () => void}} props */
function Saving({ total, options, onClose }) {
  const [name, setName] = useRemembered("trek12:check:name", "");
  const [busy, run] = useWork();
  const save = () => run(async () => go(`/t/${await saveScore(name.trim() || t("player-number", { number: 1 }), total, options)}`));
  return html`<${Panel} title=${t("trek12-save-to-logbook")} onClose=${onClose}>
    <${Form} onSubmit=${save}>
      <${NameField} label=${t("trek12-whose-sheet")} placeholder=${t("player-number", { number: 1 })} value=${name} onInput=${setName} autofocus />
      <button class="primary" disabled=${busy}>${t("trek12-save-total", { total: signed(total) })}</button>
    <//>
  <//>`;
}

/** @param {{sheets: import("../sheet.js").Mountain[]}} props */
function Checking({ sheets }) {
  const [setup] = useRemembered("trek12:setup", {});
  const [picked, pick] = useRemembered("trek12:check", {});
  const chosen = { linking: "both", ...setup, ...picked };
  const sheet = sheets.find(({ id }) => id === chosen.sheet) ?? sheets[0];
  const { linking } = chosen;
  const entry = useEntry(`trek12:check:${sheet.id}`, sheet);
  const [clearing, setClearing] = useState(false);
  const [saving, setSaving] = useState(null);
  const begun = entry.draft.numbers.some((number) => number !== null);
  const actions = ({ score, valid }, crowded) => html`${!crowded && html`<button class="tall" onClick=${() => setClearing(true)}>${t("trek12-next-sheet")}</button>`}
    ${score && html`<button class=${valid ? "primary" : "tall"} aria-label=${t("trek12-save-to-logbook")} onClick=${() => setSaving(score)}>${t("save")}</button>`}`;
  const { rolls } = entry.draft;
  return html`<${Screen} title=${t("trek12-check-title")} subtitle=${`Trek 12 · ${sheet.name}`}
    actions=${begun && html`<${IconButton} icon="again" label=${t("trek12-start-again")} onClick=${() => setClearing(true)} />`}>
    <${SheetCheck} key=${sheet.id} entry=${entry} linking=${linking} actions=${actions}
      heading=${html`<${Mountains} sheets=${sheets} value=${sheet.id} onChange=${(id) => pick({ ...picked, sheet: id })} />`}
      options=${html`<${Pick} label=${t("trek12-linking")} options=${[["both", t("trek12-linking-both")], ["one", t("trek12-linking-one")]]} value=${linking} onChange=${(linking) => pick({ ...picked, linking })} />`} />
    ${clearing &&
    html`<${Confirm} title=${t("trek12-clear-ask")} action=${t("trek12-clear-do")} onConfirm=${() => entry.clear()} onClose=${() => setClearing(false)}>
      <span class="stack">
        ${t("trek12-clear-note", { mountain: sheet.name })}
        ${rolls.length > 0 && html`<button onClick=${() => (setClearing(false), entry.clear({ rolls }))}>${t("trek12-keep-rolls")}</button>`}
      </span>
    <//>`}
    ${saving &&
    html`<${Saving} total=${saving.total} options=${{ sheet: sheet.id, linking }} onClose=${() => setSaving(null)} />`}
  <//>`;
}

/** The screen at `/trek12/check`. */
export default function Check() {
  const { sheets, waiting } = useShelf();
  return sheets ? html`<${Checking} sheets=${sheets} />` : html`<${Screen} title=${t("trek12-check-title")} subtitle="Trek 12">${waiting}<//>`;
}
