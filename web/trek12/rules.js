// The rules of Trek 12 in our own words, with every ruling.
import { html } from "../core/html.js";
import { loadWords } from "../core/words.js";
import { catalogued } from "../rules/rule.js";
import { Example } from "./examples.js";

loadWords("trek12/rules");

/** @param {Parameters<typeof Example>[0]} drawn */
const picture = (drawn) => () => html`<${Example} ...${drawn} />`;

const ROPE = [
  [1, 2],
  [2, 3],
  [3, 5],
];

const RULES = {
  ascent: {},
  limits: { rulings: true, picture: picture({ numbers: [8, null, "frown", null, 6], dangerous: [3, 5] }) },
  lines: { rulings: true, picture: picture({ numbers: [4, 5, 6, null, 7], links: ROPE }) },
  zones: { picture: picture({ numbers: [6, 6, 6, null, 7], links: [[3, 5]], zones: [[1, 2, 3]] }) },
  bonuses: {},
  frowns: { picture: picture({ numbers: [2, 3, "frown", null, 9], links: [[1, 2]], orphans: [5] }) },
  winning: { rulings: true },
  checking: { rulings: true },
  expedition: { rulings: true },
  assist: { rulings: true },
  max: { rulings: true },
};

export default async () => catalogued(RULES, (id) => `trek12-rule-${id}`);
