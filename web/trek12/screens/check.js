// Checking a paper sheet with no table.
import { html, useState } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { loadWords, t } from "../../core/words.js";
import { Item, Pick } from "../../ui/controls.js";
import { Confirm, IconButton, Screen } from "../../ui/frame.js";
import { SheetCheck, useEntry } from "../checking/check.js";
import { contentOf, Saving } from "../checking/save.js";
import { isSound } from "../checking/verdict.js";
import { useShelf } from "../mountains/shelf.js";
import { isFromBox, mountainName } from "../names.js";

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
      ${custom.map((sheet) => html`<option value=${sheet.id}>${mountainName(sheet)}</option>`)}
    </select>`}
  </div>`;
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
  const actions = (answer, crowded) => html`${!crowded && html`<button class="tall" onClick=${() => setClearing(true)}>${t("trek12-next-sheet")}</button>`}
    ${answer.score && html`<button class=${isSound(answer) ? "primary" : "tall"} aria-label=${t("trek12-save-to-logbook")} onClick=${() => setSaving({ answer })}>${t("save")}</button>`}`;
  const { rolls, saved } = entry.draft;
  const items = (answer) => html`${saved?.code && saved.content === contentOf(entry.draft, answer, linking) && html`<${Item} icon="check" title=${t("trek12-saved-already", { name: saved.name })} href=${`/t/${saved.code}`} />`}
    ${isSound(answer) && html`<${Item} icon="down" title=${t("trek12-save-picture")} onClick=${() => setSaving({ answer, picture: true })} />`}`;
  const setLinking = (linking) => pick({ ...picked, linking });
  return html`<${Screen} title=${t("trek12-check-title")} subtitle=${`Trek 12 · ${mountainName(sheet)}`}
    actions=${begun && html`<${IconButton} icon="again" label=${t("trek12-start-again")} onClick=${() => setClearing(true)} />`}>
    <${SheetCheck} key=${sheet.id} entry=${entry} linking=${linking} onLinking=${setLinking} actions=${actions} items=${items}
      heading=${html`<${Mountains} sheets=${sheets} value=${sheet.id} onChange=${(id) => pick({ ...picked, sheet: id })} />`}
      options=${html`<${Pick} label=${t("trek12-linking")} options=${[["both", t("trek12-linking-both")], ["one", t("trek12-linking-one")]]} value=${linking} onChange=${setLinking} />`} />
    ${clearing &&
    html`<${Confirm} title=${t("trek12-clear-ask")} action=${t("trek12-clear-do")} onConfirm=${() => entry.clear()} onClose=${() => setClearing(false)}>
      <span class="stack">
        ${t("trek12-clear-note", { mountain: mountainName(sheet) })}
        ${rolls.length > 0 && html`<button onClick=${() => (setClearing(false), entry.clear({ rolls }))}>${t("trek12-keep-rolls")}</button>`}
      </span>
    <//>`}
    ${saving &&
    html`<${Saving} entry=${entry} linking=${linking} ...${saving} onClose=${() => setSaving(null)} />`}
  <//>`;
}

/** The screen at `/trek12/check`. */
export default function Check() {
  const { sheets, waiting } = useShelf();
  return sheets ? html`<${Checking} sheets=${sheets} />` : html`<${Screen} title=${t("trek12-check-title")} subtitle="Trek 12">${waiting}<//>`;
}
