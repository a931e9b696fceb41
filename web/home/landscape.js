// Our own artwork for the home page.
import { html } from "../core/html.js";

const PINE = "l7 14h-4l7 13h-4l7 13h-26l7-13h-4l7-13h-4z";
/** @param {number[][]} places @returns {string} a path */
const pines = (places) => places.map(([x, y]) => `M${x} ${y}${PINE}`).join("");

/** Wider than any phone, and cropped from both sides. */
export const Landscape = () => html`<svg class="landscape" viewBox="0 0 1200 130" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <circle class="sun" cx="716" cy="40" r="26" />
  <path class="far" d="M0 130V84l70-34 60 30 80-48 70 50 70-30 60 26 62-46 40 30 60-54 58 56 36-20 54 34 62-40 70 38 80-52 80 52 70-28 118 44v38z" />
  <path class="snow" d="M572 8l-27 24 14-3 8 9 9-10 19 2zM472 32l-19 14 12-1 7 6 6-6 12 1zM782 38l-19 12 12 0 7 5 6-5 15 0z" />
  <path class="near" d="M0 130V104q120-30 240-4t230-12q70-14 140 8t180-6q110-20 210 6t200-6v40z" />
  <path class="pines" d=${pines([[432, 66], [456, 78], [412, 82], [752, 70], [776, 80], [730, 84], [300, 76], [930, 74], [120, 72], [1080, 78]])} />
  <path class="trail" d="M560 126q50-8 26-16t30-14" />
  <path class="ground" d="M0 131v-12q150-12 300-2t300 4 300-6 300 2v14z" />
</svg>`;
