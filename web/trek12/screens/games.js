// This phone's own solo games of Trek 12, and its progress.
import { html } from "../../core/html.js";
import { t } from "../../core/words.js";
import { OwnGames } from "../../history/screen.js";
import { OwnProgress } from "../coach/own-progress.js";

/** An Expedition's total is that of three ascents. @param {import("../../history/kept.js").OwnGame} game */
const kindOf = ({ stars }) =>
  stars === undefined ? t("trek12-coach-express") : t("trek12-coach-expedition");

export default function Games() {
  return html`<${OwnGames} game="trek12" kindOf=${kindOf} More=${OwnProgress} />`;
}
