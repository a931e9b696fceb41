// The dice, and the five results that they give.
import { classes, html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";

loadWords("trek12/sheet");

/** Each operation's icon. */
export const OPERATIONS = { lower: "down", higher: "up", difference: "minus", sum: "plus", product: "times" };

/** @param {string} operation */
export const operationName = (operation) => t(`trek12-operation-name-${operation}`);

/** @param {{colour: "yellow" | "red", value: number | string}} props */
export const Die = ({ colour, value }) =>
  html`<span class=${`die ${colour}`} role="img" aria-label=${value === "?" ? t("trek12-die-unrolled", { colour }) : t("trek12-die", { colour, value })}><span>${value}</span></span>`;

/** A new `roll` number tumbles them. @param {{dice?: number[], roll?: number, size?: string}} props */
export const Dice = ({ dice = ["?", "?"], roll, size }) => html`<span class=${classes("dice", size, roll && "rolled")} key=${roll}>
  <${Die} colour="yellow" value=${dice[0]} /><${Die} colour="red" value=${dice[1]} />
</span>`;

/** The five results, to read. @param {{operations: Object<string, number>}} props */
export const FiveResults = ({ operations }) => html`<ul class="operations">
  ${Object.entries(OPERATIONS).map(
    ([id, icon]) => html`<li class="operation">
      <${Icon} name=${icon} /><b>${operations[id]}</b>
      <small aria-label=${operationName(id)}>${t(`trek12-operation-short-${id}`)}</small>
    </li>`,
  )}
</ul>`;

/** @param {{rolls: number[][], onPick?: (number: number) => void}} props */
export const EarlierRolls = ({ rolls, onPick }) => html`<ol class="earlier">
  ${rolls.map((dice, index) => {
    const roll = html`<small>${index + 1}</small><${Dice} dice=${dice} size="small" />`;
    return html`<li>${onPick ? html`<button onClick=${() => onPick(index + 1)}>${roll}</button>` : roll}</li>`;
  })}
</ol>`;
