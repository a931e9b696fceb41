// The question that each of the pad's cells opens.
import { html, useState } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { Lazy } from "../../core/router.js";
import { isUnnamed } from "../../core/unnamed.js";
import { t } from "../../core/words.js";
import { ConfirmRemoval } from "../../table/lobby.js";
import { Form, NameField, Pick } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { seating } from "../table.js";
import { Count, Digits, Onward, Question } from "./asking.js";
import { nameKey } from "./columns.js";
import { lacking, yearCard } from "./drafts.js";
import { ParksEditor } from "./parks-editor.js";
import { YearCards } from "./year-cards.js";

/** @import {EditorProps, Row} from "./pad.js" */

/** @param {EditorProps} props */
function Name(props) {
  const { table, pad, cell, column } = props;
  const [typed, type] = useRemembered(nameKey(table, cell.seat), /** @type {string | null} */ (null));
  const [removing, setRemoving] = useState(false);
  const name = table.name(cell.seat);
  const unnamed = isUnnamed(name, cell.seat);
  const later = pad.columns.slice(pad.columns.indexOf(column) + 1).some(({ editable }) => editable);
  const removable = table.host && pad.columns.length > 1 && !table.view.results;
  const input = (/** @type {string} */ text) => {
    type(text);
    pad.open({ ...cell });
  };
  return html`<${Form} onSubmit=${() => pad.finishCell(cell)}>
      <${NameField} label=${t("parks-optional-name")} placeholder=${name} value=${typed ?? (unnamed ? "" : name)} onInput=${input} />
      <div class="row">
        ${removable && html`<button type="button" class="danger" onClick=${() => setRemoving(true)}>${t("table-remove")}</button>`}
        ${
          !column.done &&
          (later || seating(table).open) &&
          html`<button type="button" onClick=${() => pad.nextPlayer(cell.seat)}>${t("parks-next-player")}</button>`
        }
        <button class="primary">${column.done ? t("save") : t("parks-pad-ok")}</button>
      </div>
    <//>
    ${
      removing &&
      html`<${ConfirmRemoval} table=${table} seat=${cell.seat} onClose=${() => setRemoving(false)} />`
    }`;
}

/** @param {EditorProps} props */
const Photos = (props) => html`<${Question} ...${props} question=${t("parks-need-photos")} />
  <${Count} label=${t("parks-photos")} value=${props.column.draft.photos}
    onPick=${(/** @type {number} */ photos) => props.pad.finishCell(props.cell, { photos })} />`;

/** @param {EditorProps} props */
function Year(props) {
  const { table, pad, cell, column } = props;
  const [picking, setPicking] = useState(false);
  const { draft, result } = column;
  const card = yearCard(draft, table.materials);
  const bonuses = table.materials.years[0].tiers.map((/** @type {{points: number}} */ tier) => tier.points);
  const options = [
    0,
    ...bonuses,
    ...(draft.park_points == null ? [["card", card?.name ?? t("parks-pick-year")]] : []),
  ];
  const pick = (/** @type {number | "card"} */ choice) =>
    choice === "card" ? setPicking(true) : pad.finishCell(cell, { year: null, year_points: choice });
  const name = (/** @type {string} */ year) => {
    setPicking(false);
    pad.finishCell(cell, { year, year_points: null, year_count: null });
  };
  const reason = (pad.checks.years.get(cell.seat) ?? (!column.unsaved && result))?.year_reason;
  return html`<${Question} ...${props} question=${t("parks-need-year")} />
    <${Pick} label=${t("parks-year-bonus")} options=${options} value=${card ? "card" : draft.year_points}
      onChange=${pick} hint=${card && (reason ?? card.text)} />
    ${
      lacking(draft, table.materials) &&
      html`<button onClick=${() => pad.open({ ...cell, row: "count" })}>${t("parks-pad-change-count")}</button>`
    }
    ${
      picking &&
      html`<${Panel} title=${t("parks-your-year")} onClose=${() => setPicking(false)}>
        <${YearCards} cards=${table.materials} onPick=${name} />
      <//>`
    }`;
}

/** @param {EditorProps} props */
function YearCount(props) {
  const { table, pad, cell, column } = props;
  const field = lacking(column.draft, table.materials);
  if (!field) return html`<${Year} ...${props} />`;
  const question = t("parks-year-how-many", { things: yearCard(column.draft, table.materials).counted });
  return html`<${Question} ...${props} question=${question} />
    <${Count} label=${question} shown=${17} value=${column.draft[field]}
      onPick=${(/** @type {number} */ count) => pad.finishCell(cell, { [field]: count })} />`;
}

/** @param {EditorProps} props */
const Tie = (props) => html`<${Question} ...${props} question=${t("parks-pad-how-many-parks")} />
  <${Count} label=${t("parks-pad-how-many-parks")} least=${1} value=${props.column.draft.park_count}
    onPick=${(/** @type {number} */ park_count) => props.pad.finishCell(props.cell, { park_count })} />`;

/** @param {EditorProps} props */
function Marker(props) {
  const { table, pad } = props;
  const { answered, seat: holder } = table.state.final_marker;
  const options = [...pad.columns.map(({ seat, name }) => [seat, name]), [null, t("parks-pad-nobody")]];
  return html`<${Question} ...${props} question=${t("parks-who-has-marker")} />
    <${Pick} label=${t("parks-marker")} options=${options} value=${answered ? holder : undefined} onChange=${pad.giveMarker} />`;
}

/** @param {EditorProps} props */
const Extra = (props) => html`<${Question} ...${props} question=${t("parks-other-points")} />
  <${Digits} label=${t("parks-other-points")} value=${props.column.draft.extra}
    onInput=${(/** @type {number | null} */ extra) => props.pad.enter(props.cell, { extra })} />
  <${Onward} ...${props} />`;

/** With everything tracked, the Year card is all that is left to ask. @param {EditorProps} props */
function TrackedYear({ table, pad, column: { name, decision } }) {
  const pick = (/** @type {string} */ year) => {
    if (decision) table.move(decision, { type: "year", year });
    pad.open(null);
  };
  return html`<h2>${t("parks-which-year", { name })}</h2><${YearCards} cards=${table.materials} onPick=${pick} />`;
}

/** @type {Record<Row, (props: EditorProps) => unknown>} */
const EDITORS = {
  name: Name,
  parks: ParksEditor,
  photos: Photos,
  year: Year,
  count: YearCount,
  tie: Tie,
  marker: Marker,
  extra: Extra,
};

/** With everything tracked a figure follows from a holding, so its cell opens that holding's correction. @param {EditorProps} props */
export function Editor(props) {
  const { table, pad, cell, column } = props;
  if (table.state.tracking !== "full" || ["name", "marker"].includes(cell.row)) {
    return html`<${EDITORS[cell.row]} ...${props} />`;
  }
  if (cell.row === "year" && column.decision) return html`<${TrackedYear} ...${props} />`;
  return html`<${Lazy} from="parks/corrections.js" table=${table} cell=${cell} close=${() => pad.open(null)} />`;
}
