// "Solo": one ascent against Max, on the mountain and with the dice that were picked last.
import { call } from "../../core/api.js";
import { html, useEffect, useState } from "../../core/html.js";
import { recall } from "../../core/memory.js";
import { t } from "../../core/words.js";
import { createTable } from "../../table/create.js";
import { GAMES } from "../../table/games.js";
import { Screen } from "../../ui/frame.js";

async function start() {
  const { sheet, dice } = recall("trek12:setup", {});
  /** @type {{sheets: {id: string}[]}} */
  const { sheets } = await call("GET", "/trek12/sheets");
  // A mountain of the players' own may have been deleted since.
  const options = { opponent: "max", dice, sheet: sheets.find(({ id }) => id === sheet)?.id };
  const name = recall("name", "").trim() || t("player-number", { number: 1 });
  await createTable("trek12", options, { seats: [{ name }], start: true });
}

/** Seen only while the table is being set, or if that fails. */
export default function Solo() {
  const [problem, setProblem] = useState(/** @type {Error | null} */ (null));
  useEffect(() => void (problem || start().catch(setProblem)), [problem]);
  return html`<${Screen} title=${GAMES.trek12}>
    ${
      problem &&
      html`<p class="notice warning" role="alert">
      ${problem.message} <button onClick=${() => setProblem(null)}>${t("try-again")}</button>
    </p>`
    }
  <//>`;
}
