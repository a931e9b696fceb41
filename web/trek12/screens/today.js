// "Today's climb": starts it, or goes back to it.
import { call } from "../../core/api.js";
import { html, useState } from "../../core/html.js";
import { recallTable, rememberTable } from "../../core/memory.js";
import { Lazy } from "../../core/router.js";
import { today } from "../../logbook/date.js";
import { openTable } from "../../table/create.js";
import { optionsFor, recallDay, rememberDay } from "../same-dice/days.js";
import { startAlone, Starting } from "../starting.js";

/** False once it is deleted, or finished before the sheet was full. @param {import("../same-dice/days.js").Climbed} climbed */
async function stands({ code, token }) {
  try {
    /** @type {import("../../table/view.js").View} */
    const { results } = await call("GET", `/tables/${code}`, { token });
    return !results || results.some(({ total }) => total !== null);
  } catch (error) {
    if (![401, 403, 404].includes(/** @type {{status: number}} */ (error).status)) throw error;
    return false;
  }
}

/** The screen at `/trek12/today`. It stays only for a finished climb whose table has gone. */
export default function Today() {
  const [day] = useState(today);
  const [gone, setGone] = useState(false);
  async function start() {
    const climbed = recallDay(day);
    if (climbed.code && (await stands(climbed))) {
      rememberTable(climbed.code, { game: "trek12", token: climbed.token });
      openTable(climbed.code);
    } else if (climbed.total !== undefined) {
      setGone(true);
    } else {
      const code = await startAlone(optionsFor(day));
      rememberDay(day, { code, token: recallTable(code).token });
    }
  }
  return html`<${Starting} start=${start}>
    ${gone && html`<${Lazy} from="trek12/same-dice/day-result.js" part="DayCard" day=${day} climbed=${recallDay(day)} />`}
  <//>`;
}
