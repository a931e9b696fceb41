// Making the app match the table: a turn, a typed roll, a paper total, the Assist cards held, or a record.
import { html, range, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Form, Item, NameField, NumberPad, Pick } from "../ui/controls.js";
import { Confirm, Panel } from "../ui/frame.js";
import { EarlierRolls } from "./dice.js";
import { sheetOf } from "./play.js";
import { useRecords } from "./records.js";
import { useOwn, useRegister } from "./register.js";
import { DiceEntry } from "./rolling.js";
import { Sheet } from "./sheet.js";
import { TypedTotal } from "./totals/typing.js";
import { before, TurnEditor } from "./turn-editor.js";

loadWords("trek12/corrections");
loadWords("trek12/sheet");

/** @typedef {{table: import("../table/use-table.js").Table, close: () => void}} Props */
/** @typedef {Props & {correct: (correction: object) => void}} Correcting `correct` closes the panel once it is accepted */

/** @param {Props & {seat: number, first?: number}} props `first` is the roll, if that is known */
export function Turn({ table, seat, first = null, close }) {
  const [own, sheet] = [useOwn(table, seat)?.sheet, sheetOf(table)];
  const [roll, setRoll] = useState(first);
  const turn = own?.turns[roll - 1];
  const submit = (move) => table.send("POST", "/corrections", { correction: { type: "turn", seat, roll, ...move } }).then(close);
  return html`<${Panel} title=${turn ? t("trek12-redo-roll", { name: table.name(seat), roll }) : t("trek12-which-number")} onClose=${close}>
    ${turn
      ? html`<${TurnEditor} ...${{ sheet, turn, submit }} own=${before(own, roll)} operations=${turn.operations} assisted=${table.state.expedition && "may"} />`
      : own && html`<${Sheet} sheet=${sheet} drawing=${own.drawing} score=${own.score} lit=${new Map(own.turns.map(({ circle }) => [circle, null]))}
          onCircle=${(circle) => setRoll(own.turns.findIndex((each) => each.circle === circle) + 1)} />
        <p class="muted">${t("trek12-later-turns-stay")}</p>`}
  <//>`;
}

/** @param {Correcting} props */
function TypedRoll({ table, close, correct }) {
  const [roll, setRoll] = useState(null);
  return html`<${Panel} title=${roll ? t("trek12-roll-really", { roll }) : t("trek12-which-roll")} onClose=${close}>
    ${roll ? html`<${DiceEntry} onRoll=${(dice) => correct({ type: "roll", roll, ...dice })} />` : html`<${EarlierRolls} rolls=${table.state.rolls} onPick=${setRoll} />`}
  <//>`;
}

/** For an Expedition: which of the ascents so far. @param {Props["table"]} table @returns {[number, *]} it, and its control */
function useAscent({ state: { expedition } }) {
  const [ascent, setAscent] = useState(expedition?.ascent ?? 1);
  const options = expedition?.mountains.slice(0, expedition.ascent).map(({ name }, index) => [index + 1, name]);
  return [ascent, options?.length > 1 && html`<${Pick} label=${t("trek12-ascent")} options=${options} value=${ascent} onChange=${setAscent} />`];
}

/** @param {Correcting & {seat: number}} props */
function Total({ table, seat, close, correct }) {
  const [typed, setTyped] = useState({});
  const [ascent, pickAscent] = useAscent(table);
  const entered = useOwn(table, seat)?.totals[ascent - 1];
  const total = typed[ascent] ?? String(entered?.total ?? "");
  // The first digit starts a new number, as on a calculator.
  const type = (value) => setTyped({ ...typed, [ascent]: ascent in typed || !value.startsWith(total) ? value : value.slice(total.length) });
  return html`<${Panel} title=${t("trek12-total-of", { name: table.name(seat) })} onClose=${close}>
    ${pickAscent}
    <${TypedTotal} total=${total} onInput=${type} expedition=${Boolean(table.state.expedition)} cardPoints=${entered?.card_points}
      onSave=${(total) => correct({ type: "total", seat, ascent, total })} />
  <//>`;
}

/** @param {Correcting & {seat: number}} props */
const PaperSheet = ({ table, seat, close }) => html`<${Lazy} from="trek12/checking/at-table.js" ...${{ table, seat, close }} />`;

/** @param {Correcting & {seat: number}} props */
function Cards({ table, seat, close, correct }) {
  const [ascent, pickAscent] = useAscent(table);
  const [when, setWhen] = useState("end");
  return html`<${Panel} title=${t("trek12-cards-of", { name: table.name(seat) })} onClose=${close}>
    ${pickAscent}<${Pick} label=${t("trek12-held-at")} options=${[["start", t("trek12-held-at-start")], ["end", t("trek12-held-at-end")]]} value=${when} onChange=${setWhen} />
    <${Pick} label=${t("trek12-how-many")} kind="numbers" options=${range(0, 16)} onChange=${(count) => correct({ type: "cards", seat, ascent, when, count })} />
  <//>`;
}

/** @param {Correcting} props */
function Record({ table, close, correct }) {
  const [mountains, { ascent }] = [useRecords(table), table.state.expedition];
  const [sheet, setSheet] = useState(mountains[ascent - 1].id);
  const [total, setTotal] = useState("");
  const [name, setName] = useState("");
  const save = (fields) => correct({ type: "record", sheet, ...fields });
  return html`<${Panel} title=${t("trek12-roll-of-honour")} onClose=${close}>
    <${Form} onSubmit=${() => save({ total: Number(total), name: name.trim() || undefined })}>
      <${Pick} label=${t("trek12-mountain")} options=${mountains.map(({ id, name, record }) => [id, t("trek12-record-on", { mountain: name, record: record ?? "none" })])} value=${sheet} onChange=${setSheet} />
      <${NumberPad} label=${t("trek12-record")} value=${total} onInput=${setTotal} />
      <${NameField} label=${t("trek12-record-holder")} value=${name} onInput=${setName} />
      <button class="primary" disabled=${!/\d/.test(total)}>${t("save")}</button>
      <button type="button" onClick=${() => save({ total: null })}>${t("trek12-no-record")}</button>
    <//>
  <//>`;
}

/** @param {Props} props */
const CloseAscent = ({ table, close }) => html`
  <${Confirm} title=${t("trek12-close-ascent-ask")} action=${t("trek12-close-ascent-do")} onConfirm=${() => table.correct({ type: "close_ascent" })} onClose=${close}>
    ${t("trek12-close-ascent-note")}
  <//>`;

/** @param {Props} props */
export default function Corrections({ table, close }) {
  const { state, view, host } = table;
  const { expedition, options, rolls } = state;
  const register = useRegister(table);
  const progress = (seat, index) => {
    const own = table.you.own.find((each) => each.seat === seat);
    return own ? { written: own.sheet?.turns.length, entered: Boolean(own.totals.at(-1)) } : { written: register.written[index], entered: register.from_paper.includes(seat) };
  };
  const players = view.seats
    .map((seat, index) => ({ ...seat, ...progress(seat.seat, index) }))
    .filter(({ seat }) => host || table.you.seats.includes(seat));
  const choices = [
    ...players.flatMap(({ seat, paper, written, entered }) => [
      written > 0 && !entered && [t("trek12-correct-turn", { name: table.name(seat) }), Turn, seat],
      (paper ? entered || expedition?.ascent > 1 || expedition?.standings : entered && host) && [t("trek12-total-of", { name: table.name(seat) }), Total, seat],
      paper && entered && [t("trek12-correct-paper", { name: table.name(seat) }), PaperSheet, seat],
      expedition && [t("trek12-cards-of", { name: table.name(seat) }), Cards, seat],
    ]),
    options.dice === "table" && rolls.length > 0 && (host || options.roller === "anyone") && [t("trek12-correct-roll"), TypedRoll],
    expedition && host && [t("trek12-correct-record"), Record],
    expedition && host && view.status === "playing" && !expedition.standings && [t("trek12-correct-close"), CloseAscent],
  ].filter(Boolean);
  const [[, Chosen, seat] = [], choose] = useState(choices.length === 1 && !register.partial ? choices[0] : undefined);
  const correct = (correction) => table.correct(correction).then((done) => done && close());
  if (Chosen) return html`<${Chosen} ...${{ table, seat, close, correct }} />`;
  return html`<${Panel} title=${t("trek12-correct-title")} onClose=${close}>
    <div>${choices.map((choice) => html`<${Item} icon="pencil" title=${choice[0]} onClick=${() => choose(choice)} />`)}</div>
    ${!choices.length && html`<p>${t("trek12-correct-nothing")}</p>`}
  <//>`;
}
