// Each game's rules in our own words, with every ruling: as a page, or in a panel over the game.
import { html, useState } from "../core/html.js";
import { go, Unloaded, useModule } from "../core/router.js";
import { folded } from "../core/wording.js";
import { GAMES } from "../table/games.js";
import { Pick, TextField } from "../ui/controls.js";
import { Panel, Screen } from "../ui/frame.js";

/** @typedef {{id: string, title: string, text: string[], rulings?: string[]}} Rule */

/** Empty while they load, and false if they could not. @param {string} game @returns {Rule[] | false} */
function useRules(game) {
  const module = useModule(`${game}/rules.js`);
  return module !== false && (module?.default ?? []);
}

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {{rule: Rule}} props */
const Body = ({ rule }) => html`${rule.text.map((text) => html`<p>${text}</p>`)}
  ${rule.rulings?.map((text) => html`<p class="notice"><b>Ruling.</b> ${text}</p>`)}`;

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
      ${!query ? "A ruling is a choice of ours where the rulebook is silent." : found.length ? `${found.length} found` : "Nothing says that. Try one word."}
    </p>
    ${found.map((rule) => html`<section class="card" key=${rule.id}><h2>${rule.title}</h2><${Body} rule=${rule} /></section>`)}`;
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
