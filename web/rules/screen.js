// Each game's rules in our own words, with every ruling: as a page, or in a panel over the game.
import { contents } from "../core/contents.js";
import { html, useEffect, useState } from "../core/html.js";
import { go, loadStyle, Unloaded, useModule } from "../core/router.js";
import { language, loadWords, t } from "../core/words.js";
import { Pick, TextField } from "../ui/controls.js";
import { Panel, Screen } from "../ui/frame.js";
import { search, wordsOf } from "./search.js";

/** @import {Rule} from "./rule.js" */

loadStyle("rules/style.css");
loadWords("rules/rules");

/** @param {string} game */
const nameOf = (game) => contents.games.find(({ id }) => id === game)?.name ?? game;

/** @param {string} game */
const show = (game) => go(`/rules/${game}`, { replace: true });

/** Null while they load, and false if they could not. @param {string} game @returns {Rule[] | null | false} */
function useRules(game) {
  const module = useModule(`${game}/rules.js`);
  const [read, setRead] = useState(/** @type {{game: string, rules: Rule[] | false} | null} */ (null));
  useEffect(() => {
    let wanted = true;
    const keep = (/** @type {Rule[] | false} */ rules) => wanted && setRead({ game, rules });
    if (module) module.default().then(keep, () => keep(false));
    return () => void (wanted = false);
  }, [module, language().tag]);
  return module !== false && (read?.game === game ? read.rules : null);
}

/** @param {{rule: Rule}} props */
const Body = ({ rule: { text, example, rulings } }) => html`${text.map((each) => html`<p>${each}</p>`)}
  ${example && html`<figure class="example">${example.picture()}<figcaption>${example.caption}</figcaption></figure>`}
  ${rulings?.map((each) => html`<p class="notice"><b>${t("rules-ruling")}</b> ${each}</p>`)}`;

/** A line for each topic, which opens in place. @param {{rules: Rule[]}} props */
function Contents({ rules }) {
  const topicOf = (/** @type {Rule} */ { group, title }) => group ?? title;
  const drawn = (/** @type {Rule} */ rule) =>
    html`${rule.group && html`<h2>${rule.title}</h2>`}<${Body} rule=${rule} />`;
  const topic = (/** @type {string} */ name) => html`<details>
    <summary>${name}</summary>
    <div class="stack">${rules.filter((rule) => topicOf(rule) === name).map(drawn)}</div>
  </details>`;
  return html`<div class="card contents">${[...new Set(rules.map(topicOf))].map(topic)}</div>`;
}

/** Leads to another game whose rules do have the words. @param {{game: string, query: string}} props */
function Elsewhere({ game, query }) {
  const count = search(useRules(game) || [], query, t("rules-ruling")).length;
  const label = t("rules-found-elsewhere", { count, game: nameOf(game) });
  return count > 0 && html`<button onClick=${() => show(game)}>${label}</button>`;
}

/** @param {{game: string, others?: string[]}} props */
function Search({ game, others = [] }) {
  const [query, setQuery] = useState("");
  const rules = useRules(game);
  if (rules === false) return html`<${Unloaded} />`;
  const found = rules && wordsOf(query).length ? search(rules, query, t("rules-ruling")) : null;
  const count = found?.length;
  const status = !found
    ? t("rules-about-rulings")
    : count
      ? t("rules-found", { count })
      : t("rules-none-found");
  const card = (/** @type {Rule} */ rule) =>
    html`<section class="card" key=${rule.id}><h2>${rule.title}</h2><${Body} rule=${rule} /></section>`;
  return html`<${TextField} label=${t("rules-search")} type="search" value=${query} onInput=${setQuery} />
    <p class="muted" role="status">${status}</p>
    ${count === 0 && others.map((other) => html`<${Elsewhere} key=${other} game=${other} query=${query} />`)}
    ${found ? found.map(card) : rules && html`<${Contents} key=${game} rules=${rules} />`}`;
}

/** @param {{game: string}} props */
export default function RulesScreen({ game }) {
  const ids = contents.games.map(({ id }) => id);
  const shown = ids.includes(game) ? game : ids[0];
  return html`<${Screen} title=${t("rules-title")} subtitle=${t("rules-subtitle")}>
    <${Pick} label=${t("rules-game")} options=${ids.map((id) => [id, nameOf(id)])} value=${shown} onChange=${show} />
    <${Search} game=${shown} others=${ids.filter((id) => id !== shown)} />
  <//>`;
}

/** @param {{game: string, close: () => void}} props */
export const RulesPanel = ({ game, close }) =>
  html`<${Panel} title=${t("rules-of-game", { game: nameOf(game) })} onClose=${close}><${Search} game=${game} /><//>`;

/** @param {{game: string, rule: string, close: () => void, children?: import("preact").ComponentChildren}} props `children` come first */
export function RulePanel({ game, rule, close, children }) {
  const rules = useRules(game);
  if (rules === false) return html`<${Panel} title=${t("rules-title")} onClose=${close}><${Unloaded} /><//>`;
  const found = rules?.find(({ id }) => id === rule);
  return (
    found && html`<${Panel} title=${found.title} onClose=${close}>${children}<${Body} rule=${found} /><//>`
  );
}
