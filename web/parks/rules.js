// The rules of PARKS in our own words. Each card's and Site's line comes from the server's own data.
import { call } from "../core/api.js";
import { html } from "../core/html.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { catalogued } from "../rules/rule.js";
import { Trail } from "./trail.js";

/** @import {Rule} from "../rules/rule.js" */
/** @typedef {{id: string, name: string, english_name: string, text: string}} Card */
/** @typedef {{name: string, english_name: string, gives: string}} Site */
/** @typedef {Card & {weather: string[], effect: {on_gain?: string, on_parks?: string}}} Season */
/** @typedef {Card & {title: string, cost: number}} Gear */

loadWords("parks/rules");

const WEATHERED = {
  forest: null,
  vista: "sun",
  ocean: "water",
  lodge: "sun",
  mountain: "sun",
  valley: "water",
};

/** @param {Record<string, Site>} sites */
function general(sites) {
  const trail = Object.entries(WEATHERED).map(([site, weather]) => ({ site, weather }));
  const ruled = { rulings: true };
  const rules = {
    trail: {},
    weather: { ...ruled, picture: () => html`<${Trail} trail=${trail} sites=${sites} />` },
    turn: ruled,
    campfire: {},
    wildlife: {},
    canteens: ruled,
    photos: ruled,
    "trail-end": ruled,
    marker: {},
    parks: ruled,
    gear: ruled,
    "season-end": {},
    scoring: {},
    rangers: ruled,
    tracker: ruled,
    events: ruled,
  };
  return catalogued(rules, (id) => `parks-rule-${id}`);
}

/** With what the data's one line leaves unsaid. @param {[string, Site]} site @returns {Rule} */
function siteRule([id, { name, english_name: search, gives }]) {
  const text = [t("parks-rules-site-gives", { gives })];
  const rule = {
    id: `site-${id}`,
    group: t("parks-rules-sites"),
    title: t("parks-rules-site", { name }),
    search,
    text,
  };
  if (id === "lodge") return { ...rule, text: [...text, t("parks-rules-lodge")] };
  if (id === "lookout") return { ...rule, rulings: [t("parks-rules-lookout")] };
  if (id !== "river") return rule;
  return { ...rule, text: [...text, t("parks-rules-river")], rulings: [t("parks-rules-river-ranger")] };
}

/** @param {string} deck @param {string} group @param {Card} card @returns {Rule} */
const cardRule = (deck, group, { id, name, english_name: search, text }) => ({
  id: `${deck}-${id}`,
  group,
  title: name,
  search,
  text: [text],
});

/** @param {Season} card @returns {Rule} */
function seasonRule(card) {
  const rule = cardRule("season", t("parks-rules-seasons"), card);
  const kinds = card.weather.map((kind) => t(`parks-rules-weather-${kind}`));
  rule.text.push(
    t("parks-rules-weather", { pattern: listed(kinds, Infinity, { type: "unit", style: "short" }) }),
  );
  if (card.effect.on_parks) rule.text.push(t("parks-rules-on-parks"));
  else if (card.effect.on_gain === "canteen") rule.rulings = [t("parks-rules-on-canteen")];
  else if (card.effect.on_gain) rule.text.push(t("parks-rules-on-gain"));
  return rule;
}

/** @param {Gear} card @returns {Rule} */
const gearRule = (card) => ({
  ...cardRule("gear", t("parks-rules-gear"), card),
  title: card.title,
  text: [card.text, t("parks-rules-gear-cost", { cost: card.cost })],
});

/** @param {Card} card @returns {Rule} */
const canteenRule = (card) => ({
  ...cardRule("canteen", t("parks-rules-canteens"), card),
  title: t("parks-rules-canteen", { effect: card.text }),
  text: [t("parks-rules-canteen-fill")],
});

/** @returns {Promise<Rule[]>} */
export default async function rules() {
  /** @type {{sites: Record<string, Site>, seasons: Season[], gear: Gear[], canteens: Card[], years: Card[]}} */
  const cards = await call("GET", "/parks/cards");
  return [
    ...general(cards.sites),
    ...Object.entries(cards.sites).map(siteRule),
    ...cards.seasons.map(seasonRule),
    ...cards.gear.map(gearRule),
    ...cards.canteens.map(canteenRule),
    ...cards.years.map((card) => cardRule("year", t("parks-rules-years"), card)),
  ];
}
