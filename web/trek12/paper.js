// The results of those who played on paper. Any phone can add one, even after the finish.
import { html } from "../core/html.js";
import { recall, useRemembered } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { useRested } from "../table/after-game.js";
import { Icon } from "../ui/icon.js";
import { useRegister } from "./register.js";

loadWords("trek12/play");

/** @import {Table} from "../table/view.js" */
/** @import {Register} from "./register.js" */

/**
 * @typedef {object} Draft a result that is being entered
 * @property {number} [seat] none until a new player has taken one
 * @property {string} [name]
 * @property {string} [total]
 * @property {import("./totals/counting.js").Counted} [counted]
 * @property {boolean} [closed] its panel was closed before it was saved
 * @property {number} [step] of the counting
 * @property {"total" | "counted" | "sheet"} [way]
 */

/** `open` takes up what was left unsaved for the same player. @param {Table} table */
function useDraft(table) {
  const [draft, setDraft] = useRemembered(`draft:${table.code}:paper`, /** @type {Draft | null} */ (null));
  /** @param {Draft} fresh */
  const open = (fresh) =>
    setDraft(draft && draft.seat === fresh.seat && !fresh.way ? { ...draft, closed: false } : fresh);
  return { draft, setDraft, open };
}

/** This phone's seats that owe a total. @param {Table} table */
const owing = ({ you }) => (you?.decisions ?? []).flatMap(({ form, seat }) => (form && seat ? [seat] : []));

/** Whether a newcomer's result can be added. @param {Table} table */
const takesMore = ({ state, view }) =>
  !view.imported && !state.max && !(state.expedition && view.status === "finished");

/**
 * Whether scoring is the main action: a total is owed, or this phone has no result of its own to look at,
 * or it is the host's at a table where everyone plays on paper.
 * @param {Table} table
 */
export function isScoring(table) {
  const { view, you, host } = table;
  if (owing(table).length) return true;
  return takesMore(table) && (!you?.seats.length || (host && view.seats.every((seat) => seat.paper)));
}

/** The first sheet that a phone scores is most likely its owner's. @param {Table} table @returns {Draft} */
function newcomer({ view, you }) {
  const name = recall("name", "");
  return { name: you?.seats.length || view.seats.some((seat) => seat.name === name) ? "" : name };
}

/** @param {{table: Table, seat: number}} props and any of a button's attributes */
function OwedButton({ table, seat, ...button }) {
  const { open } = useDraft(table);
  const name = table.name(seat);
  const faulty = table.you?.own.find((own) => own.seat === seat)?.handed_in;
  return html`<button ...${button} onClick=${() => open(faulty ? { seat, way: "sheet" } : { seat })}>
    ${faulty ? t("trek12-reopen-sheet", { name }) : t("trek12-enter-total", { name })}
  </button>`;
}

/** For the dock, while `isScoring`. It takes the place of Roll, so it waits for the finger to lift. @param {{table: Table}} props */
export function ScoreButton({ table }) {
  const { open } = useDraft(table);
  const disabled = !useRested();
  const [seat] = owing(table);
  if (seat)
    return html`<${OwedButton} table=${table} seat=${seat} class="primary again" disabled=${disabled} />`;
  return html`<button class="primary again" disabled=${disabled} onClick=${() => open(newcomer(table))}>
    <${Icon} name="pencil" /> ${t("trek12-score-a-sheet")}
  </button>`;
}

/** Those for whom the host may enter a total. @param {Table} table @param {Register} register */
function awaitedSeats({ host, view, state }, register) {
  if (!host || state.max || register.partial) return [];
  const { written, from_paper: entered, to_accept: faulty } = register;
  return view.seats
    .filter(({ seat }, index) => written[index] < state.sheet.size && !entered.includes(seat))
    .map(({ seat }) => seat)
    .filter((seat) => !faulty.some((sheet) => sheet.seat === seat));
}

/** Those that wait for the host, or that this phone handed in. @param {{table: Table}} props */
export function FaultySheets({ table }) {
  const { open } = useDraft(table);
  const sheets = useRegister(table).to_accept;
  const any = sheets.length > 0 || table.you?.own.some((own) => own.handed_in?.verdict === "faulty");
  return any && html`<${Lazy} from="trek12/totals/faulty.js" table=${table} sheets=${sheets} open=${open} />`;
}

/** Until there is a ranking to show it. @param {{table: Table}} props */
function Saved({ table }) {
  const { view, state, you } = table;
  if (view.results || state.expedition?.standings) return null;
  return you?.own.map(({ seat, totals }) => {
    const entered = totals.at(-1);
    const said = entered && { name: table.name(seat), total: signed(entered.total) };
    return said && html`<p class="notice"><${Icon} name="check" /> ${t("trek12-total-saved", said)}</p>`;
  });
}

/** @param {{table: Table, docked?: boolean}} props `docked`: the dock has a `ScoreButton` */
export function PaperTotals({ table, docked }) {
  const { view, state } = table;
  const { draft, setDraft, open } = useDraft(table);
  const register = useRegister(table);
  if (view.imported) return null;
  const owed = owing(table);
  const awaited = awaitedSeats(table, register).filter((seat) => !owed.includes(seat));
  return html`<${Saved} table=${table} />
    ${owed.slice(docked ? 1 : 0).map((seat) => html`<${OwedButton} table=${table} seat=${seat} class="tall" />`)}
    ${
      awaited.length > 0 &&
      html`<details open=${state.options.answers !== "counted"}>
        <summary>${t("trek12-enter-for")}</summary>
        <div class="pick">
          ${awaited.map((seat) => html`<button onClick=${() => open({ seat })}>${table.name(seat)}</button>`)}
        </div>
      </details>`
    }
    ${
      takesMore(table) &&
      (!docked || owed.length > 0) &&
      html`<button class="tall" onClick=${() => open(newcomer(table))}>
        <${Icon} name="plus" /> ${t("trek12-add-paper-player")}
      </button>`
    }
    ${draft && !draft.closed && html`<span hidden data-entering /><${Lazy} from="trek12/totals/panel.js" ...${{ table, awaited, draft, setDraft }} />`}`;
}
