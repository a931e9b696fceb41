// The ways in that start a game for one at once, with no set-up screen.
import { html, useEffect, useState } from "../core/html.js";
import { recall } from "../core/memory.js";
import { numberedName } from "../core/unnamed.js";
import { t } from "../core/words.js";
import { createTable } from "../table/create.js";
import { GAMES } from "../table/games.js";
import { Screen } from "../ui/frame.js";

/** Gives the table's code. @param {object} options */
export function startAlone(options) {
  const name = recall("name", "").trim() || numberedName(1);
  return createTable("trek12", options, { seats: [{ name }], start: true });
}

/** Seen only while the table is being set, or if that fails. @param {{start: () => Promise<unknown>, children?: import("preact").ComponentChildren}} props */
export function Starting({ start, children }) {
  const [problem, setProblem] = useState(/** @type {Error | null} */ (null));
  useEffect(() => void (problem || start().catch(setProblem)), [problem]);
  return html`<${Screen} title=${GAMES.trek12}>
    ${
      problem &&
      html`<p class="notice warning" role="alert">
      ${problem.message} <button onClick=${() => setProblem(null)}>${t("try-again")}</button>
    </p>`
    }
    ${children}
  <//>`;
}
