// Setting a PARKS table, on one screen that remembers the last choices.
import { html } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { loadStyle } from "../core/router.js";
import { numberedName } from "../core/unnamed.js";
import { loadWords, t } from "../core/words.js";
import { createTable } from "../table/create.js";
import { Form, NameField, Pick } from "../ui/controls.js";
import { Dock, Screen } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { Scene } from "./art.js";
import { Swatches } from "./colours.js";
import { OWN_COLOUR } from "./own-colour.js";

loadStyle("parks/setup.css");
loadWords("parks/setup");

const DEFAULTS = { me: "together", tracking: "setup", alone: "trail", trail: "app", seasons: "app", gear: "app", trail_end_hiker: "ahead", rangers_start: true };
const allLevels = () => [
  ["setup", "trailhead", t("parks-level-setup"), t("parks-level-setup-note")],
  ["trail", "forest", t("parks-level-trail"), t("parks-level-trail-note")],
  ["full", "mountain", t("parks-level-full"), t("parks-level-full-note")],
];

/** @param {{onlySolo?: boolean}} props */
export default function Setup({ onlySolo }) {
  const [remembered, remember] = useRemembered("parks:setup", {});
  const [name, setName] = useRemembered("name", "");
  const [colour, setColour] = useRemembered(OWN_COLOUR, null);
  const [busy, run] = useWork();
  const chosen = { ...DEFAULTS, ...remembered };
  const { me, alone, ...options } = chosen;
  const solo = onlySolo || me === "solo";
  const pick = (key, label, options, kind) =>
    html`<${Pick} label=${label} options=${options} kind=${kind} value=${chosen[key]} onChange=${(value) => remember({ ...chosen, [key]: value })} />`;
  // Without the trail there would be no Rangers.
  const levels = allLevels().slice(solo ? 1 : 0).map(([id, scene, title, note]) => [id, html`<${Scene} site=${scene} /><span>${title} <small>${note}</small></span>`]);
  const shufflers = [["app", t("parks-setup-by-app")], ["table", t("parks-setup-by-hand")]];
  const seats = solo || me !== "none" ? [{ name: name.trim() || numberedName(1) }] : [];
  // Left open, it becomes the set-up for several players, and the trail for one who starts alone.
  const together = options.tracking === "setup" ? null : options.tracking;
  const create = () => run(() => createTable("parks", { ...options, tracking: solo ? alone : together }, { seats, start: solo }));
  const changed = (...keys) => keys.some((key) => chosen[key] !== DEFAULTS[key]) || undefined;
  return html`<${Screen} title="PARKS" subtitle=${onlySolo ? t("parks-setup-solo-title") : t("parks-setup-title")}>
    <${Form} onSubmit=${create}>
      ${!onlySolo && pick("me", t("parks-setup-me"), [["together", t("parks-setup-together")], ["solo", t("parks-setup-solo")], ["none", t("parks-setup-none")]])}
      ${seats.length > 0 && html`<${NameField} label=${t("parks-setup-name")} placeholder=${t("player-number", { number: 1 })} value=${name} onInput=${setName} />`}
      ${pick(solo ? "alone" : "tracking", t("parks-setup-tracking"), levels, "levels")}
      ${solo && pick("gear", t("parks-setup-gear"), shufflers)}
      ${pick("trail", t("parks-setup-tiles"), shufflers)} ${pick("seasons", t("parks-setup-seasons"), shufflers)}
      ${seats.length > 0 && html`<${Swatches} value=${colour} onChange=${setColour} />`}
      ${solo &&
      html`<details open=${changed("trail_end_hiker", "rangers_start")}>
        <summary>${t("parks-setup-house-rules")}</summary>
        <div class="stack">
          ${pick("trail_end_hiker", t("parks-setup-end-hiker"), [["ahead", t("parks-setup-end-ahead")], ["ignored", t("parks-setup-end-ignored")]])}
          ${pick("rangers_start", t("parks-setup-rangers-marker"), [[true, t("parks-setup-rangers-start")], [false, t("parks-setup-i-start")]])}
        </div>
      </details>`}
      <${Dock}><button class="primary" disabled=${busy}>${solo ? t("parks-setup-start") : t("parks-setup-create")}</button><//>
    <//>
  <//>`;
}
