// "Solo": one ascent, with the mountain, the dice and the opponents that were picked last.
import { call } from "../../core/api.js";
import { html } from "../../core/html.js";
import { recall } from "../../core/memory.js";
import { startAlone, Starting } from "../starting.js";

async function start() {
  const { sheet, dice, rival, me } = recall("trek12:setup", {});
  /** @type {{sheets: {id: string}[]}} */
  const { sheets } = await call("GET", "/trek12/sheets");
  // A mountain of the players' own may have been deleted since.
  const found = sheets.find(({ id }) => id === sheet)?.id;
  await startAlone({ opponent: me === "alone" ? null : "max", rival, dice, sheet: found });
}

/** The screen at `/trek12/solo`. */
export default function Solo() {
  return html`<${Starting} start=${start} />`;
}
