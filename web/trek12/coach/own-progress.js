// Progress in a phone's own history. Each game is reviewed once, and its figure is kept with it.
import { call } from "../../core/api.js";
import { html, useEffect, useState } from "../../core/html.js";
import { recall, recallTable, remember } from "../../core/memory.js";
import { KEPT } from "../../history/kept.js";
import { patiently } from "../waiting.js";
import { Progress } from "./charts.js";
import { Awaiting, seatPath } from "./parts.js";

/** @import {Refusal} from "../waiting.js" */
/** @typedef {import("../../history/kept.js").OwnGame & {reviewed?: {total: number, lost: number | null}}} Game */

const CHARTED = 30;
const GONE_OR_ASSISTED = [401, 404, 422];

/** @param {Refusal} error */
function noFigure(error) {
  if (!GONE_OR_ASSISTED.includes(error.status ?? 0)) throw error;
  return null;
}

/** The mean over its ascents, or null if none has a review. @param {string} code */
async function pointsLost(code) {
  const { token } = recallTable(code);
  const own = token && (await call("GET", `/tables/${code}`, { token }).catch(noFigure))?.you.own[0];
  const losses = [];
  for (const ascent of own?.written_out ?? []) {
    const path = `${seatPath({ code, seat: own.seat })}/review?ascent=${ascent}`;
    const review = await patiently("GET", path, { token }).catch(noFigure);
    if (review) losses.push(review.loss);
  }
  return losses.length ? losses.reduce((sum, loss) => sum + loss) / losses.length : null;
}

/** @param {{games: Game[]}} props the latest first */
export function OwnProgress({ games }) {
  const [{ error }, settle] = useState(/** @type {{error?: Refusal}} */ ({}));
  /** @type {Game[]} */
  const kept = games.map((game) => recall(KEPT + game.code) ?? game);
  const charted = kept
    .filter(({ marks, reviewed }) => !marks?.includes("hinted") && reviewed?.lost !== null)
    .slice(0, CHARTED);
  // A corrected game has another total, and is reviewed again.
  const due = charted.filter(({ total, reviewed }) => reviewed?.total !== total);
  useEffect(() => {
    if (!due.length || error) return;
    const { code, total } = due[0];
    pointsLost(code).then(
      (lost) => {
        remember(KEPT + code, { ...recall(KEPT + code), reviewed: { total, lost } });
        settle({});
      },
      (error) => settle({ error }),
    );
  }, [due[0]?.code, error]);
  const losses = charted.filter((game) => !due.includes(game)).map(({ reviewed }) => reviewed?.lost);
  return html`<${Progress} losses=${losses.reverse()} waiting=${due.length}
    children=${error && html`<${Awaiting} error=${error} retry=${() => settle({})} />`} />`;
}
