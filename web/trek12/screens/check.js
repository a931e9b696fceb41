// Checking a paper sheet with no table.
import { html, useState } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { go } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { Form, NameField, Pick } from "../../ui/controls.js";
import { Confirm, IconButton, Panel, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { SheetCheck, useEntry } from "../checking/check.js";
import { saveScore } from "../checking/save.js";
import { isFromBox, useShelf } from "../mountains/shelf.js";

const TITLE = "Check a paper sheet";

/** @param {{sheets: import("../sheet.js").Mountain[], value: string, onChange: (id: string) => void}} props */
function Mountains({ sheets, value, onChange }) {
  const custom = sheets.filter((sheet) => !isFromBox(sheet));
  return html`<div class="pick" role="group" aria-label="Mountain">
    ${sheets.filter(isFromBox).map(({ id, name }) => html`<button aria-pressed=${id === value} onClick=${() => onChange(id)}>${name}</button>`)}
    ${custom.length > 0 &&
    html`<select aria-label="A custom mountain" value=${custom.some(({ id }) => id === value) ? value : ""} onChange=${(event) => onChange(event.target.value)}>
      <option value="" disabled>A custom mountain…</option>
      ${custom.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
    </select>`}
  </div>`;
}

/** @param {{total: number, options: {sheet: string, linking: string}, onClose: () => void}} props */
function Saving({ total, options, onClose }) {
  const [name, setName] = useRemembered("trek12:check:name", "");
  const [busy, run] = useWork();
  const save = () => run(async () => go(`/t/${await saveScore(name.trim() || "Player 1", total, options)}`));
  return html`<${Panel} title="Save to the logbook" onClose=${onClose}>
    <${Form} onSubmit=${save}>
      <${NameField} label="Whose sheet" placeholder="Player 1" value=${name} onInput=${setName} autofocus />
      <button class="primary" disabled=${busy}>Save ${signed(total)}</button>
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
  const actions = ({ score, valid }, crowded) => html`${!crowded && html`<button class="tall" onClick=${() => setClearing(true)}>Next sheet</button>`}
    ${score && html`<button class=${valid ? "primary" : "tall"} aria-label="Save to the logbook" onClick=${() => setSaving(score)}>Save</button>`}`;
  const { rolls } = entry.draft;
  return html`<${Screen} title=${TITLE} subtitle=${`Trek 12 · ${sheet.name}`}
    actions=${begun && html`<${IconButton} icon="again" label="Start again" onClick=${() => setClearing(true)} />`}>
    <${SheetCheck} key=${sheet.id} entry=${entry} linking=${linking} actions=${actions}
      heading=${html`<${Mountains} sheets=${sheets} value=${sheet.id} onChange=${(id) => pick({ ...picked, sheet: id })} />`}
      options=${html`<${Pick} label="A new number links" options=${[["both", "Up and down"], ["one", "One way only"]]} value=${linking} onChange=${(linking) => pick({ ...picked, linking })} />`} />
    ${clearing &&
    html`<${Confirm} title="Clear this sheet?" action="Clear" onConfirm=${() => entry.clear()} onClose=${() => setClearing(false)}>
      <span class="stack">
        What you entered for ${sheet.name} is forgotten.
        ${rolls.length > 0 && html`<button onClick=${() => (setClearing(false), entry.clear({ rolls }))}>Keep the rolls, for another player</button>`}
      </span>
    <//>`}
    ${saving &&
    html`<${Saving} total=${saving.total} options=${{ sheet: sheet.id, linking }} onClose=${() => setSaving(null)} />`}
  <//>`;
}

/** The screen at `/trek12/check`. */
export default function Check() {
  const { sheets, waiting } = useShelf();
  return sheets ? html`<${Checking} sheets=${sheets} />` : html`<${Screen} title=${TITLE} subtitle="Trek 12">${waiting}<//>`;
}
