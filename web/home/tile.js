// One game on the home page, drawn from what its folder's home.js gives.
import { html } from "../core/html.js";
import { Unloaded, useModule } from "../core/router.js";
import { t } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { useWork } from "../ui/toast.js";

/** @typedef {{title: string, icon: string, href?: string, work?: () => Promise<unknown>}} Job */

/**
 * @typedef {object} GameTile
 * @property {string} [solo] the path of each main way in
 * @property {string} [together]
 * @property {string} [score]
 * @property {Job[]} [jobs] the small links beneath
 * @property {string} [cover] a picture's address, dark at its lower left, where the name lies
 * @property {string} [credit] a sentence that says whose game it is, for the foot of the page
 */

const WAYS = /** @type {const} */ ([
  ["solo", "person"],
  ["together", "people"],
  ["score", "star"],
]);

/** @param {Job} props */
function JobLink({ title, icon, href, work }) {
  const [busy, run] = useWork();
  const face = html`<${Icon} name=${icon} /><span>${title}</span>`;
  return work
    ? html`<button class="plain" disabled=${busy} onClick=${() => run(work)}>${face}</button>`
    : html`<a class="button plain" href=${href}>${face}</a>`;
}

/** @param {{id: string, name: string}} props */
export function Tile({ id, name }) {
  const module = useModule(`${id}/home.js`);
  /** @type {GameTile} */
  const tile = module ? module.default() : {};
  /** @param {(typeof WAYS)[number]} way */
  const link = ([way, icon]) => {
    const title = t(`home-way-${way}`);
    return html`<a class="button" href=${tile[way]} aria-label=${t("home-game-way", { game: name, way: title })}>
      <${Icon} name=${icon} />${title}
    </a>`;
  };
  return html`<section class="game-tile" aria-label=${name}>
    <header>
      ${tile.cover && html`<img src=${tile.cover} alt="" />`}
      <h2 translate=${false}>${name}</h2>
    </header>
    ${module === false && html`<${Unloaded} />`}
    <div class="ways">${WAYS.filter(([way]) => tile[way]).map(link)}</div>
    <div class="jobs">${tile.jobs?.map((job) => html`<${JobLink} ...${job} />`)}</div>
  </section>`;
}

/** @param {{id: string}} props */
export function Credit({ id }) {
  const module = useModule(`${id}/home.js`);
  return module && html`<p>${module.default().credit}</p>`;
}
