// Making the app match the table. Only what is tracked, and what this phone may change, is listed.
import { html, useEffect, useState } from "../core/html.js";
import { remember } from "../core/memory.js";
import { loadStyle } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import CardValues from "./corrections/card.js";
import { Cards, Piles, Stock, YearCard } from "./corrections/holdings.js";
import { Markers, SeasonDrawn, SiteOrder, TrackLess, TrailEnd, Weather } from "./corrections/trail.js";
import { MovablePieces } from "./moving.js";
import { cellKey } from "./tally/drafts.js";

loadStyle("parks/corrections/style.css");
loadWords("parks/corrections");
loadWords("parks/play");
loadWords("parks/table");

/** @typedef {import("./trail.js").Table} Table */

/** `[title, note, Part, props]` for each thing that can be corrected now. @param {Table} table */
function topics(table) {
  const { state, view, host, you } = table;
  const open = view.status === "playing";
  const laid = open && state.phase === "hiking" && state.season_card;
  const runs = host || state.solo;
  const [pieces, full, gear] = [open && state.players, state.tracking === "full", state.players?.[0].gear];
  // With everything tracked the score follows the holdings, after the end too.
  const holdings = open || (full && !state.stopped);
  const ofSeat = ({ seat, name }) => [
    holdings && full && [t("parks-fix-stock", { name }), "", Stock, { seat }],
    holdings && gear && [full ? t("parks-fix-cards", { name }) : t("parks-fix-gear", { name }), full && t("parks-fix-cards-note"), Cards, { seat }],
    full && (!open || you.seats.includes(seat)) && [t("parks-fix-year", { name }), !open && t("parks-fix-year-note"), YearCard, { seat }],
    !full && state.tallied.includes(seat) && (!open || you.seats.includes(seat)) && [t("parks-tally-of", { name }), "", Tally, { seat }],
  ];
  return [
    laid && pieces && [t("parks-fix-piece"), state.solo && t("parks-fix-piece-note"), MovablePieces],
    pieces && [t("parks-fix-markers"), state.solo ? t("parks-fix-markers-solo-note") : t("parks-fix-markers-note"), Markers],
    ...view.seats.filter(({ seat }) => host || you.seats.includes(seat)).flatMap(ofSeat),
    laid && runs && [t("parks-weather"), "", Weather],
    laid && runs && [t("parks-fix-order"), "", SiteOrder],
    laid && runs && [t("parks-fix-season"), "", SeasonDrawn],
    laid && pieces && runs && [t("parks-fix-trail-end"), state.solo ? t("parks-fix-trail-end-solo-note") : t("parks-fix-trail-end-note"), TrailEnd],
    open && state.piles && [t("parks-fix-piles"), "", Piles],
    holdings && gear && [t("parks-fix-cost"), t("parks-fix-cost-note"), CardValues],
    pieces && runs && [t("parks-fix-tracking"), t("parks-fix-tracking-note"), TrackLess],
  ].filter(Boolean);
}

/** A tally is corrected on the pad beneath. @param {{table: Table, seat: number, close: () => void}} props */
function Tally({ table, seat, close }) {
  useEffect(() => (remember(cellKey(table), { seat, row: "parks" }), close()), []);
  return null;
}

const BEHIND_A_CELL = { parks: Cards, photos: Stock, year: YearCard };

/** @param {{table: Table, cell?: {seat: number, row: string}, close: () => void}} props a `cell` of the score pad opens on its holding */
export default function Corrections({ table, cell, close }) {
  const [wanted, setWanted] = useState(cell && { Part: BEHIND_A_CELL[cell.row], seat: cell.seat });
  const listed = topics(table);
  const [title, , Part, props] = (wanted && listed.find(([, , Part, props]) => Part === wanted.Part && props?.seat === wanted.seat)) ?? [];
  // These two need no panel from here.
  if (Part === Tally || Part === CardValues) return html`<${Part} table=${table} close=${close} ...${props} />`;
  if (Part) {
    return html`<${Panel} key="topic" title=${title} onClose=${close}>
      <${Part} table=${table} close=${close} ...${props} />
      <button class="plain" onClick=${() => setWanted(null)}><${Icon} name="back" />${t("parks-fix-other")}</button>
    <//>`;
  }
  return html`<${Panel} title=${table.state.event ? t("parks-fix-event-title") : t("parks-fix-title")} onClose=${close}>
    <div>${listed.map(([title, note, Part, props]) => html`<${Item} icon="pencil" title=${title} note=${note} onClick=${() => setWanted({ Part, seat: props?.seat })} />`)}</div>
    ${!listed.length && html`<p>${t("parks-fix-nothing")}</p>`}
  <//>`;
}
