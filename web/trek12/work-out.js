// Where the five results are hidden, a player works one out before its circles light up.
import { html, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { NumberPad } from "../ui/controls.js";
import { shieldLastTap } from "../ui/shield.js";
import { operationName } from "./dice.js";

loadWords("trek12/work-out");

/** @param {{operation: string, result: number, onSolved: () => void, onBack: () => void}} props */
export default function WorkOut({ operation, result, onSolved, onBack }) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState("");
  const check = () => {
    shieldLastTap();
    if (Number(typed) === result) return onSolved();
    setWrong(typed);
    setTyped("");
  };
  const label = wrong ? t("trek12-work-out-wrong", { typed: wrong }) : operationName(operation);
  return html`<div aria-live="polite"><${NumberPad} label=${label} value=${typed} onInput=${setTyped} /></div>
    <div class="row">
      <button onClick=${onBack}>${t("back")}</button>
      <button disabled=${!/\d/.test(typed)} onClick=${check}>${t("trek12-work-out-check")}</button>
    </div>`;
}
