// What the screens that set a table have in common: the mountain, and the options for a class.
import { call } from "../core/api.js";
import { html, useEffect, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { loadWords, t } from "../core/words.js";
import { Pick } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { mountainName } from "./names.js";
import { Outline } from "./outline.js";

loadWords("trek12/setup");
loadWords("trek12/sheet");

/** @typedef {import("./sheet.js").Mountain & {id: string, name: string}} Named */

/** Each option's usual value, then the one for a class. */
const FOR_A_CLASS = {
  five_results: ["shown", "hidden"],
  answers: ["named", "counted"],
  ranking: ["full", "podium"],
};

/** The host's last choices, and the mountains on offer. @param {Record<string, string>} defaults */
export function useChoices(defaults) {
  const [remembered, remember] = useRemembered("trek12:setup", {});
  const [sheets, setSheets] = useState(/** @type {Named[]} */ ([]));
  useEffect(() => {
    call("GET", "/trek12/sheets").then(
      (answer) => setSheets(answer.sheets),
      (error) => toast(error.message),
    );
  }, []);
  /** @type {Record<string, string>} */
  const chosen = { sheet: "dunai", ...defaults, ...remembered };
  // A mountain of the players' own may have been deleted since.
  if (sheets.length && !sheets.some(({ id }) => id === chosen.sheet)) chosen.sheet = sheets[0].id;
  return { sheets, chosen, choose: (/** @type {object} */ changes) => remember({ ...chosen, ...changes }) };
}

/** @param {{sheets: Named[], value: string, onChange: (id: string) => void, label?: string}} props */
export const MountainPick = ({ sheets, label = t("trek12-mountain"), ...pick }) => html`
  <${Pick} label=${label} kind="mountains" ...${pick}
    options=${sheets.map((sheet) => [sheet.id, html`<${Outline} sheet=${sheet} />${mountainName(sheet)}`])} />`;

/** @param {Record<string, string>} chosen */
export const classOptions = (chosen) =>
  Object.fromEntries(
    Object.entries(FOR_A_CLASS).map(([option, [usual]]) => [option, chosen[option] ?? usual]),
  );

/** Open while any is in force, so that none is remembered unseen. @param {Omit<ReturnType<typeof useChoices>, "sheets">} props */
export function ForAClass({ chosen, choose }) {
  const values = classOptions(chosen);
  const options = Object.entries(FOR_A_CLASS);
  const [open] = useState(options.some(([option, [usual]]) => values[option] !== usual));
  return html`<details open=${open}>
    <summary>${t("trek12-setup-class")}</summary>
    <div class="stack">
      ${options.map(
        ([
          option,
          pair,
        ]) => html`<${Pick} label=${t(`trek12-class-option-${option.replace("_", "-")}`)} kind="pairs"
          options=${pair.map((value) => [value, t(`trek12-class-value-${value}`)])} value=${values[option]}
          onChange=${(/** @type {string} */ value) => choose({ [option]: value })} />`,
      )}
    </div>
  </details>`;
}
