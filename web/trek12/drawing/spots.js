// The layer over a sheet's drawing that fingers, keyboards and screen readers use.
import { html } from "../../core/html.js";
import { useUnchanged } from "../../core/unchanged.js";
import { loadWords, t } from "../../core/words.js";
import { pointsText } from "./marks.js";

loadWords("trek12/sheet");

/** @import {Circle, Prospect, Written} from "../sheet.js" */
/** @import {Look} from "./marks.js" */

/** Separate facts, for a screen reader. @param {(string | false | undefined)[]} facts */
export const described = (facts) => facts.filter(Boolean).join(", ");

/** What a circle holds, in words. @param {Written} value */
export const writtenText = (value) => (value === "frown" ? t("trek12-circle-frown") : String(value));

/** Where a circle lies over a drawing. @param {{x: number, y: number}} centre @param {number[]} box */
export const placed = ({ x, y }, [left, top, width, height]) => ({
  left: `${(100 * (x - 0.5 - left)) / width}%`,
  top: `${(100 * (y - 0.5 - top)) / height}%`,
  width: `${100 / width}%`,
});

/** @param {Circle} circle @param {Look} look @param {number[]} linked @param {Prospect} [prospect] */
const circleName = ({ circle, limit, touches }, look, linked, prospect) =>
  described([
    t("trek12-circle", { circle }),
    limit < 12 && t("trek12-circle-dangerous"),
    look.value === null ? t("trek12-circle-empty") : writtenText(look.value),
    look.hinted &&
      t("trek12-circle-suggested", { written: writtenText(look.ghost ?? look.value ?? "frown") }),
    look.lit && look.ghost === "frown" && t("trek12-circle-would-frown"),
    ...(prospect?.links ?? []).map((other) => t("trek12-circle-would-link", { circle: other })),
    ...(prospect?.zone ?? []).map((other) => t("trek12-circle-would-zone", { circle: other })),
    prospect?.points.some(Boolean) && t("trek12-circle-points", { points: pointsText(prospect.points) }),
    look.orphan && t("trek12-circle-orphan"),
    look.zone !== undefined && t("trek12-circle-in-zone"),
    ...linked.map((other) => t("trek12-circle-linked", { circle: other })),
    t("trek12-circle-touches", { count: touches.length, circles: described(touches.map(String)) }),
  ]);

/**
 * @param {object} props
 * @param {Circle} props.circle
 * @param {number[]} props.box
 * @param {Look} props.look
 * @param {number[]} props.linked
 * @param {Prospect} [props.prospect]
 * @param {((circle: number) => void) | false} props.onTap the same function at every drawing
 */
export function Spot({ circle, box, look, linked, prospect, onTap }) {
  return useUnchanged(() => {
    const shared = {
      class: "spot",
      style: placed(circle, box),
      "aria-label": circleName(circle, look, linked, prospect),
    };
    return onTap
      ? html`<button type="button" ...${shared} onClick=${() => onTap(circle.circle)} />`
      : html`<span role="img" ...${shared} />`;
  }, [circle, box, look, linked, prospect, Boolean(onTap)]);
}
