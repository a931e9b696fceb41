// A finished sheet as a picture to keep or send: its scene, with who climbed it, where, when and for how much.
import { html, render, useEffect } from "../../core/html.js";
import { preload } from "../../core/router.js";
import { saveFile } from "../../core/saving.js";
import { dated, signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { dayOf } from "../../logbook/date.js";
import { toast } from "../../ui/toast.js";
import { bounds } from "../contacts.js";
import { sceneFile } from "./scene.js";
import { mountainName } from "../names.js";
import { Sheet } from "../sheet.js";

loadWords("trek12/sheet");

/**
 * @typedef {object} Finished
 * @property {import("../sheet.js").Mountain} sheet
 * @property {import("../sheet.js").Drawing} drawing
 * @property {import("../sheet.js").Groups & {total: number, verdict?: string | null}} score
 * @property {string} name
 * @property {import("../../logbook/date.js").Dated} game
 */

const [WIDTH, CAPTION, MARGIN] = [1200, 260, 56]; // in pixels
const [SKY, GROUND, SIDE, NARROWEST] = [1.8, 0.9, 0.5, 8]; // in diameters
const PAINT = /^(fill|stroke|opacity|stop-color|font-(size|weight|family)|text-anchor)/;
const SERIF = '"Iowan Old Style", Charter, "Palatino Linotype", Georgia, serif';

/** An image has no style sheet, so each part takes its own paint along. @param {SVGSVGElement} svg @param {number[]} box @param {number} height */
async function standalone(svg, box, height) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  const properties = [...getComputedStyle(svg)].filter((property) => PAINT.test(property));
  svg.querySelectorAll("*").forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const property of properties.filter((each) => !part.hasAttribute(each))) {
      /** @type {SVGElement} */ (copies[index]).style.setProperty(property, style.getPropertyValue(property));
    }
  });
  const scale = svg.matches(".mountain-scene") ? 10 : 1;
  copy.setAttribute("viewBox", box.map((length) => length * scale).join(" "));
  copy.setAttribute("width", String(WIDTH));
  copy.setAttribute("height", String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** The scene and the marks, as the page draws them. @param {Finished} finished @param {number[]} box @param {number} height */
async function layers({ sheet, drawing, score }, box, height) {
  await preload(sceneFile(sheet));
  const easel = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  render(html`<${Sheet} sheet=${sheet} drawing=${drawing} score=${score} small />`, easel);
  const images = [...easel.querySelectorAll("svg")].map((svg) => standalone(svg, box, height));
  render(null, easel);
  easel.remove();
  return Promise.all(images);
}

/** @param {CanvasRenderingContext2D} pen @param {Finished} finished @param {number} top */
function caption(pen, { sheet, score, name, game }, top) {
  /** @param {string} text @param {"left" | "right"} side @param {number} down @param {string} font @param {string} colour */
  const write = (text, side, down, font, colour) => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: side });
    const [x, room] = side === "left" ? [MARGIN, 720] : [WIDTH - MARGIN, 340];
    pen.fillText(text, x, top + down, room);
  };
  const note =
    score.verdict === "accepted"
      ? t("trek12-picture-faulty")
      : score.total >= sheet.summit
        ? t("trek12-picture-summit")
        : t("trek12-picture-short", { summit: sheet.summit });
  const date = dated(`${dayOf(game)}T12:00`, { dateStyle: "long" });
  pen.fillStyle = "#1f4a3c";
  pen.fillRect(0, top, WIDTH, CAPTION);
  pen.fillStyle = "#f2b53c";
  pen.fillRect(0, top, WIDTH, 8);
  write(name, "left", 104, `700 76px ${SERIF}`, "#fbf5e6");
  write(`${mountainName(sheet)} · ${date}`, "left", 166, "600 38px system-ui, sans-serif", "#fbf5e6");
  write("Trek 12 · Table Companion", "left", 220, "28px system-ui, sans-serif", "#b7d3c2");
  write(signed(score.total), "right", 166, `700 160px ${SERIF}`, "#f2b53c");
  write(note, "right", 220, "600 30px system-ui, sans-serif", "#fbf5e6");
}

/** @param {Finished} finished */
async function savePicture(finished) {
  const [left, top, width, height] = bounds(finished.sheet.circles);
  const across = Math.max(NARROWEST, width + 2 * SIDE, height);
  const box = [left + (width - across) / 2, top - SKY, across, SKY + height + GROUND];
  const tall = Math.round((WIDTH * box[3]) / across);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: tall + CAPTION });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const image of await layers(finished, box, tall)) pen.drawImage(image, 0, 0);
  caption(pen, finished, tall);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  const words = `trek12 ${finished.sheet.name} ${finished.name} ${dayOf(finished.game)}`.match(
    /[\p{L}\p{N}]+/gu,
  );
  await saveFile(new File([png], `${words?.join("-").toLowerCase()}.png`, { type: "image/png" }));
}

/** Saves the picture once, and draws nothing. @param {{finished: Finished, onDone: () => void}} props */
export default function SavingPicture({ finished, onDone }) {
  useEffect(() => {
    savePicture(finished)
      .catch((error) => toast(error.message))
      .finally(onDone);
  }, []);
  return null;
}
