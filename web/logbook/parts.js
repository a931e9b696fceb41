// Small pieces that the logbook's pages share.
import { html } from "../core/html.js";
import { dated } from "../core/wording.js";
import { Icon } from "../ui/icon.js";
import { dayOf } from "./date.js";
import { useLook } from "./looks.js";

/** "3 May 2026", in the reader's language. @param {import("./date.js").Dated} game @param {Intl.DateTimeFormatOptions} [form] */
export const day = (game, form = { day: "numeric", month: "short", year: "numeric" }) => dated(`${dayOf(game)}T12:00`, form);

/** @param {{game: string}} props */
export function Emblem({ game }) {
  const { icon, colour } = useLook(game);
  return html`<span class="emblem" style=${{ background: colour }}><${Icon} name=${icon} /></span>`;
}

/** @param {{name: string}} props */
export const Initial = ({ name }) => html`<span class="emblem initial" aria-hidden="true">${[...name][0].toUpperCase()}</span>`;

/** Large numbers side by side. Each is `[label, value, note?]`. @param {{figures: Array}} props */
export const Figures = ({ figures }) => html`<dl class="figures">
  ${figures.map(([label, value, note]) => html`<div><dt class="label">${label}</dt><dd class="total">${value ?? "–"}</dd>${note && html`<dd class="muted">${note}</dd>`}</div>`)}
</dl>`;

/** What stands in for an empty list. @param {{title: string, children: *}} props */
export const Blank = ({ title, children }) => html`<section class="card unwritten">
  <svg viewBox="0 0 160 84" aria-hidden="true">
    <path class="cover" d="M8 20h144v58H88q-8 5-16 0H8z" />
    <path class="leaf" d="M80 16Q50 4 15 12v59q35-7 65 4zM80 16q30-12 65-4v59q-35-7-65 4z" />
    <circle class="sun" cx="60" cy="29" r="6" />
    <path class="peak" d="M22 59l17-31 11 19 6-8 15 22q-24-5-49-2z" />
    <path class="writing" d="M91 28q22-7 44-4M91 39q22-7 44-4M91 50q22-7 44-4M91 61q12-4 24-4" />
  </svg>
  <h2>${title}</h2>
  <p class="muted">${children}</p>
</section>`;
