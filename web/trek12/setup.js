// Setting a Trek 12 table, on one screen that remembers the last choices.
import { html } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { numberedName } from "../core/unnamed.js";
import { loadWords, t } from "../core/words.js";
import { createTable } from "../table/create.js";
import { Form, NameField, Pick } from "../ui/controls.js";
import { Dock, Screen } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { classOptions, ForAClass, MountainPick, useChoices } from "./choosing.js";
import { RivalPick } from "./rival/level.js";
import { codeOptions, DicePick, useDiceCode } from "./same-dice/choosing.js";

loadWords("trek12/setup");
loadWords("trek12/sheet");

const DEFAULTS = { mode: "express", dice: "app", roller: "host", linking: "both", hints: "alone", rival: null, me: "phone" };

/** The screen at `/new/trek12`. */
export default function Setup() {
  const { sheets, chosen, choose } = useChoices(DEFAULTS);
  const coded = useDiceCode({ sheets, chosen, choose });
  const [name, setName] = useRemembered("name", "");
  const [busy, run] = useWork();
  const { me, ...options } = chosen;
  const [solo, expedition] = [me === "max" || me === "alone", options.mode === "expedition"];
  const pick = (key, label, options, more) =>
    html`<${Pick} label=${label} options=${options} value=${chosen[key]} onChange=${(value) => choose({ [key]: value })} ...${more} />`;
  const create = () =>
    run(async () =>
      createTable(
        "trek12",
        { ...options, ...classOptions(solo ? {} : chosen), sheet: expedition ? undefined : options.sheet, opponent: me === "max" ? "max" : null, ...codeOptions(coded.code) },
        { seats: me === "none" ? [] : [{ name: name.trim() || numberedName(1), paper: me === "paper" }], start: solo },
      ),
    );
  return html`<${Screen} title="Trek 12" subtitle=${t("trek12-setup-title")}>
    <${Form} onSubmit=${create}>
      ${pick("mode", t("trek12-setup-mode"), [["express", t("trek12-setup-express")], ["expedition", t("trek12-setup-expedition")]], { hint: expedition && t("trek12-setup-expedition-hint") })}
      ${!expedition && html`<${MountainPick} sheets=${sheets} value=${chosen.sheet} onChange=${(sheet) => choose({ sheet })} />`}
      ${pick("me", t("trek12-setup-me"), [["phone", t("trek12-setup-phone")], ["paper", t("trek12-setup-paper")], ["max", t("trek12-setup-max")], ["alone", t("trek12-setup-alone")], ["none", t("trek12-setup-none")]], { kind: "pairs", hint: me === "max" && t("trek12-setup-max-hint") })}
      ${me !== "none" && html`<${NameField} label=${t("trek12-setup-name")} placeholder=${t("player-number", { number: 1 })} value=${name} onInput=${setName} />`}
      <${RivalPick} value=${chosen.rival} onChange=${(rival) => choose({ rival })} />
      <${DicePick} ...${coded} dice=${chosen.dice} onChange=${(dice) => choose({ dice })} />
      <details open=${chosen.roller !== DEFAULTS.roller || chosen.linking !== DEFAULTS.linking || chosen.hints !== DEFAULTS.hints || undefined}>
        <summary>${t("trek12-setup-house-rules")}</summary>
        <div class="stack">
          ${!solo && pick("roller", t("trek12-setup-roller"), [["host", t("trek12-setup-host")], ["anyone", t("trek12-setup-anyone")]])}
          ${!solo && pick("hints", t("trek12-setup-hints"), [["alone", t("trek12-setup-hints-alone")], ["allowed", t("trek12-setup-hints-allowed")]])}
          ${pick("linking", t("trek12-linking"), [["both", t("trek12-linking-both")], ["one", t("trek12-linking-one")]], { hint: t("trek12-setup-linking-hint") })}
        </div>
      </details>
      ${!solo && html`<${ForAClass} chosen=${chosen} choose=${choose} />`}
      <${Dock}><button class="primary" disabled=${busy}>${solo ? t("trek12-setup-start") : t("trek12-setup-create")}</button><//>
    <//>
  <//>`;
}
