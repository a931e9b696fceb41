// Setting a Trek 12 table, on one screen that remembers the last choices.
import { call } from "../core/api.js";
import { html, useEffect, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { createTable } from "../table/create.js";
import { Form, NameField, Pick } from "../ui/controls.js";
import { Dock, Screen } from "../ui/frame.js";
import { toast, useWork } from "../ui/toast.js";
import { Outline } from "./outline.js";

const DEFAULTS = { sheet: "dunai", mode: "express", dice: "app", roller: "host", linking: "both", me: "phone" };
const MODES = [["express", "One ascent"], ["expedition", "Expedition"]];
const SECOND_HAND = "The app has this mode’s rules at second hand: where your manual differs, it is right.";

/** The screen at `/new/trek12`. */
export default function Setup() {
  const [remembered, remember] = useRemembered("trek12:setup", {});
  const [name, setName] = useRemembered("name", "");
  const [sheets, setSheets] = useState([]);
  const [busy, run] = useWork();
  useEffect(() => void call("GET", "/trek12/sheets").then((answer) => setSheets(answer.sheets), (error) => toast(error.message)), []);

  const chosen = { ...DEFAULTS, ...remembered };
  if (sheets.length && !sheets.some(({ id }) => id === chosen.sheet)) chosen.sheet = DEFAULTS.sheet;
  const { me, ...options } = chosen;
  const [solo, expedition] = [me === "max", options.mode === "expedition"];
  const pick = (key, label, options, more) =>
    html`<${Pick} label=${label} options=${options} value=${chosen[key]} onChange=${(value) => remember({ ...chosen, [key]: value })} ...${more} />`;
  const create = () =>
    run(() =>
      createTable(
        "trek12",
        { ...options, sheet: expedition ? undefined : options.sheet, opponent: solo ? "max" : null },
        { seats: me === "none" ? [] : [{ name: name.trim() || "Player 1", paper: me === "paper" }], start: solo },
      ),
    );
  return html`<${Screen} title="Trek 12" subtitle="Set a table">
    <${Form} onSubmit=${create}>
      ${pick("mode", "Mode", MODES, { hint: expedition && `Dunai, Kagkot, then Dhaulagiri, for stars. ${SECOND_HAND}` })}
      ${!expedition && pick("sheet", "Mountain", sheets.map((sheet) => [sheet.id, html`<${Outline} sheet=${sheet} />${sheet.name}`]), { kind: "mountains" })}
      ${pick("me", "I play", [["phone", "On this phone"], ["paper", "On paper"], ["max", "Solo, against Max"], ["none", "Not at all"]], { kind: "pairs", hint: solo && SECOND_HAND })}
      ${me !== "none" && html`<${NameField} label="My name" placeholder="Player 1" value=${name} onInput=${setName} />`}
      ${pick("dice", "Dice", [["app", "The app rolls"], ["table", "Real dice"]])}
      <details open=${chosen.roller !== DEFAULTS.roller || chosen.linking !== DEFAULTS.linking || undefined}>
        <summary>House rules</summary>
        <div class="stack">
          ${!solo && pick("roller", "Who rolls", [["host", "The host"], ["anyone", "Anyone"]])}
          ${pick("linking", "A new number links", [["both", "Up and down"], ["one", "One way only"]], { hint: "Later printings link both ways. An early English one allows a single link." })}
        </div>
      </details>
      <${Dock}><button class="primary" disabled=${busy}>${solo ? "Start climbing" : "Set the table"}</button><//>
    <//>
  <//>`;
}
