// Setting a PARKS table, on one screen that remembers the last choices.
import { html } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { loadStyle } from "../core/router.js";
import { createTable } from "../table/create.js";
import { Form, NameField, Pick } from "../ui/controls.js";
import { Dock, Screen } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { Scene } from "./art.js";

loadStyle("parks/setup.css");

const DEFAULTS = { me: "together", tracking: "setup", alone: "trail", trail: "app", seasons: "app", gear: "app", trail_end_hiker: "ahead", rangers_start: true };
const LEVELS = [
  ["setup", "trailhead", "Just the set-up", "It lays out each Season. One tap a Season."],
  ["trail", "forest", "The trail", "Turns, Hikers and weather. One tap a turn."],
  ["full", "mountain", "Everything", "Tokens and cards too, with nothing to add up."],
];
const SHUFFLERS = [["app", "The app"], ["table", "By hand"]];

/** @param {{onlySolo?: boolean}} props */
export default function Setup({ onlySolo }) {
  const [remembered, remember] = useRemembered("parks:setup", {});
  const [name, setName] = useRemembered("name", "");
  const [busy, run] = useWork();
  const chosen = { ...DEFAULTS, ...remembered };
  const { me, alone, ...options } = chosen;
  const solo = onlySolo || me === "solo";
  const pick = (key, label, options, kind) =>
    html`<${Pick} label=${label} options=${options} kind=${kind} value=${chosen[key]} onChange=${(value) => remember({ ...chosen, [key]: value })} />`;
  // Without the trail there would be no Rangers.
  const levels = LEVELS.slice(solo ? 1 : 0).map(([id, scene, title, note]) => [id, html`<${Scene} site=${scene} /><span>${title} <small>${note}</small></span>`]);
  const seats = solo || me !== "none" ? [{ name: name.trim() || "Player 1" }] : [];
  const create = () => run(() => createTable("parks", { ...options, tracking: solo ? alone : options.tracking }, { seats, start: solo }));
  const changed = (...keys) => keys.some((key) => chosen[key] !== DEFAULTS[key]) || undefined;
  return html`<${Screen} title="PARKS" subtitle=${onlySolo ? "Solo, against the Rangers" : "Set a table"}>
    <${Form} onSubmit=${create}>
      ${!onlySolo && pick("me", "I play", [["together", "With others"], ["solo", "Solo"], ["none", "Not at all"]])}
      ${!solo && me !== "none" && html`<${NameField} label="My name" placeholder="Player 1" value=${name} onInput=${setName} />`}
      ${pick(solo ? "alone" : "tracking", "The app keeps track of", levels, "levels")}
      ${solo && pick("gear", "Who flips the Rangers’ Gear", SHUFFLERS)}
      ${pick("trail", "Who shuffles the tiles", SHUFFLERS)} ${pick("seasons", "Who shuffles the Season cards", SHUFFLERS)}
      ${solo &&
      html`<details open=${changed("trail_end_hiker", "rangers_start")}>
        <summary>House rules</summary>
        <div class="stack">
          ${pick("trail_end_hiker", "A Hiker at the Trail End", [["ahead", "Is ahead of the Rangers"], ["ignored", "Does not count"]])}
          ${pick("rangers_start", "When the Rangers have the marker", [[true, "They start"], [false, "I still start"]])}
        </div>
      </details>`}
      <${Dock}><button class="primary" disabled=${busy}>${solo ? "Start hiking" : "Set the table"}</button><//>
    <//>
  <//>`;
}
