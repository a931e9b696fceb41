// The lobby: the host puts the names in clockwise order and picks the First Hiker.
import { html } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { numberedName } from "../core/unnamed.js";
import { loadWords, t } from "../core/words.js";
import { Lobby, RemoveSeat, SeatName } from "../table/lobby.js";
import { IconButton } from "../ui/frame.js";
import { Sign } from "./art.js";
import { OwnPiece, useOwnColour } from "./own-colour.js";

loadStyle("parks/style.css");
loadWords("parks/lobby");
loadWords("parks/table");

/** @param {{table: import("./trail.js").Table, game: object}} props */
export default function Seating({ table, game }) {
  const { order, first, tracking } = table.state;
  useOwnColour(table);
  const arrange = (seats, first) => table.busy || table.correct({ type: "order", seats, first });
  const unnamed = () => table.act("POST", "/seats", { name: numberedName(Math.max(0, ...order) + 1) });
  const earlier = (index) => order.map((seat, at) => (at === index ? order[at - 1] : at === index - 1 ? order[index] : seat));
  const line = (seat, index) => {
    const name = table.name(seat);
    return html`<li key=${seat} class="player">
      <${OwnPiece} table=${table} seat=${seat} /><${SeatName} table=${table} seat=${{ seat, name }} />
      ${table.host
        ? html`<button class="square" aria-label=${t("parks-is-first", { name })} aria-pressed=${seat === first} onClick=${() => arrange(order, seat)}><${Sign} name="marker" /></button>
            <${IconButton} icon="up" label=${t("parks-move-up", { name })} disabled=${!index} onClick=${() => arrange(earlier(index), first)} />
            <${RemoveSeat} table=${table} seat=${seat} />`
        : seat === first && html`<span class="badge gold">${t("parks-first-hiker")}</span>`}
    </li>`;
  };
  const seats = html`<ol class="lines seating">${order.map(line)}</ol>
    ${order.length > 1 && html`<small class="muted">${t("parks-clockwise", { name: table.name(first) })}</small>`}
    ${table.host && game.seating(table).open && html`<button disabled=${table.busy} onClick=${unnamed}>${t("parks-add-phoneless")}</button>`}`;
  return html`<${Lobby} table=${table} game=${game} seats=${seats} alone=${tracking === "setup" ? t("parks-play-alone") : t("parks-play-solo")} />`;
}
