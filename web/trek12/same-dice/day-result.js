// The end of a day's climb: the score beside the coach's, the streak, and a line to share.
import { html, useLayoutEffect } from "../../core/html.js";
import { dated, signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Awaiting } from "../coach/parts.js";
import { useAwaited } from "../waiting.js";
import { recallDay, rememberDay, streakTo } from "./days.js";
import { Shareable } from "./share.js";

loadWords("trek12/today");

/** @import {Climbed} from "./days.js" */

/** @param {{day: string, climbed: Climbed, children?: import("preact").ComponentChildren}} props the children stand in for the coach's total */
export function DayCard({ day, climbed: { total = 0, coach, mountain = "", hinted }, children }) {
  const streak = streakTo(day);
  const date = dated(day, { dateStyle: "long", timeZone: "UTC" });
  const figures = [
    [t("trek12-today-you"), signed(total)],
    [t("trek12-today-coach"), signed(coach ?? "…")],
    [t("trek12-today-streak"), streak],
  ];
  const values = { date, mountain, streak, total: signed(total), hinted: hinted ? "yes" : "no" };
  return html`<section class="card day-climb">
    <h2>${t("trek12-today-title", { date })}</h2>
    <dl class="beside-par">
      ${figures.map(([label, figure]) => html`<div><dt class="label">${label}</dt><dd class="total">${figure}</dd></div>`)}
    </dl>
    <small class="muted centred">${t("trek12-today-note")}</small>
    ${coach === undefined ? children : html`<${Shareable} text=${t("trek12-today-line", { ...values, coach: signed(coach) })} />`}
  </section>`;
}

/** Draws nothing unless the table is this phone's climb of a day. @param {{table: import("../../table/view.js").Table}} props */
export default function DayResult({ table: { code, view, state, you } }) {
  const day = state.options.dice_code;
  const kept = recallDay(day);
  const own = view.results?.find(({ seat }) => seat === you?.seats[0]);
  const climbed = kept.code === code && own?.total != null;
  const body = { sheet: state.sheet.id, rolls: state.rolls };
  const asked = useAwaited("POST", climbed && kept.coach === undefined && "/trek12/ascents", { body });
  const result = climbed && {
    total: own.total,
    coach: kept.coach ?? asked.answer?.total,
    mountain: state.sheet.name,
    hinted: own.marks.includes("hinted"),
  };
  useLayoutEffect(() => void (result && rememberDay(day, result)), [JSON.stringify(result)]);
  return result && html`<${DayCard} day=${day} climbed=${result}><${Awaiting} ...${asked} /><//>`;
}
