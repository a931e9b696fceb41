// Each game's rules in our own words, with every ruling: as a page, or in a panel over the game.
import { html, useState } from "../core/html.js";
import { go, loadStyle, Unloaded, useModule } from "../core/router.js";
import { folded } from "../core/wording.js";
import { GAMES } from "../table/games.js";
import { Pick, TextField } from "../ui/controls.js";
import { Panel, Screen } from "../ui/frame.js";

loadStyle("rules/style.css");

/**
 * @typedef {{picture: () => *, caption: string}} Example
 * @typedef {{id: string, title: string, text: string[], rulings?: string[], example?: Example, group?: string}} Rule rules of one `group` share a line of the contents
 */

/** Empty while they load, and false if they could not. @param {string} game @returns {Rule[] | false} */
function useRules(game) {
  const module = useModule(`${game}/rules.js`);
  return module !== false && (module?.default ?? []);
}

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {{rule: Rule}} props */
const Body = ({ rule: { text, example, rulings } }) => html`${text.map((each) => html`<p>${each}</p>`)}
  ${example && html`<figure class="example">${example.picture()}<figcaption>${example.caption}</figcaption></figure>`}
  ${rulings?.map((each) => html`<p class="notice"><b>Ruling.</b> ${each}</p>`)}`;

/** A line for each topic, which opens in place. @param {{rules: Rule[]}} props */
function Contents({ rules }) {
  const topicOf = ({ group, title }) => group ?? title;
  const topic = (name) => html`<details key=${name}>
    <summary>${name}</summary>
    <div class="stack">${rules.filter((rule) => topicOf(rule) === name).map((rule) => html`${rule.group && html`<h2>${rule.title}</h2>`}<${Body} rule=${rule} />`)}</div>
  </details>`;
  return rules.length > 0 && html`<div class="card contents">${[...new Set(rules.map(topicOf))].map(topic)}</div>`;
}

/** @param {{game: string}} props */
function Search({ game }) {
  const [query, setQuery] = useState("");
  const words = wordsOf(query);
  const rules = useRules(game);
  if (!rules) return html`<${Unloaded} />`;
  // Only the starts of words, or "tie" would find "emptied".
  const has = (text) => words.every((word) => wordsOf(text).some((each) => each.startsWith(word)));
  const found = rules.filter(({ title, text, rulings }) => has([title, ...text, ...(rulings ? ["ruling", ...rulings] : [])].join(" ")));
  found.sort((one, other) => has(other.title) - has(one.title));
  return html`<${TextField} label="Search the rules" type="search" value=${query} onInput=${setQuery} />
    <p class="muted" role="status">
      ${!words.length ? "A ruling is a choice of ours where the rulebook is silent." : found.length ? `${found.length} found` : "Nothing says that. Try one word."}
    </p>
    ${words.length
      ? found.map((rule) => html`<section class="card" key=${rule.id}><h2>${rule.title}</h2><${Body} rule=${rule} /></section>`)
      : html`<${Contents} rules=${rules} />`}`;
}

/** @param {{game: string}} props */
export default function RulesScreen({ game }) {
  const shown = game in GAMES ? game : Object.keys(GAMES)[0];
  return html`<${Screen} title="Rules" subtitle="Unofficial, in our own words">
    <${Pick} label="Game" options=${Object.entries(GAMES)} value=${shown} onChange=${(id) => go(`/rules/${id}`, { replace: true })} />
    <${Search} game=${shown} />
  <//>`;
}

/** @param {{game: string, close: () => void}} props */
export const RulesPanel = ({ game, close }) => html`<${Panel} title=${`${GAMES[game]} rules`} onClose=${close}><${Search} game=${game} /><//>`;

/** @param {{game: string, rule: string, close: () => void}} props */
export function RulePanel({ game, rule, close }) {
  const rules = useRules(game);
  if (!rules) return html`<${Panel} title="Rules" onClose=${close}><${Unloaded} /><//>`;
  const found = rules.find(({ id }) => id === rule);
  return found && html`<${Panel} title=${found.title} onClose=${close}><${Body} rule=${found} /><//>`;
}
