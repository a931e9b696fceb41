// Picking the dice at set-up. A code is never remembered, or the next table would repeat its rolls.
import { html, useLayoutEffect, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Pick, TextField } from "../../ui/controls.js";
import { linked } from "./link.js";

loadWords("trek12/same-dice");
loadWords("trek12/setup");

const LETTERS = "abcdefghjkmnpqrstuvwxyz"; // none that looks like a digit

const freshCode = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => LETTERS[byte % LETTERS.length]).join("");

/** The code is null for other dice. @param {ReturnType<typeof import("../choosing.js").useChoices>} choices */
export function useDiceCode({ sheets, choose }) {
  const link = linked();
  const [code, setCode] = useState(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    setCode(link.code === "" ? freshCode() : link.code);
    if (Object.keys(link.choices).length) choose(link.choices);
  }, [JSON.stringify(link)]);
  const { sheet } = link.choices;
  const strange = Boolean(sheet) && sheets.length > 0 && !sheets.some(({ id }) => id === sheet);
  return { code, setCode, strange };
}

/** The table's options for a code. An empty one is refused. @param {string | null} code */
export function codeOptions(code) {
  if (code?.trim() === "") throw new Error(t("trek12-code-empty"));
  return code === null ? {} : { dice: "app", dice_code: code };
}

/** @param {ReturnType<typeof useDiceCode> & {dice: string, onChange: (dice: string) => void}} props */
export function DicePick({ code, setCode, strange, dice, onChange }) {
  /** @param {string} picked */
  const pick = (picked) => {
    setCode(picked === "code" ? (code ?? freshCode()) : null);
    if (picked !== "code") onChange(picked);
  };
  const options = [
    ["app", t("trek12-setup-app-dice")],
    ["table", t("trek12-setup-real-dice")],
    ["code", t("trek12-code-pick")],
  ];
  return html`<${Pick} label=${t("trek12-setup-dice")} options=${options} value=${code === null ? dice : "code"}
      onChange=${pick} hint=${code !== null && t("trek12-code-hint")} />
    ${
      code !== null &&
      html`<${TextField} label=${t("trek12-code")} value=${code} onInput=${setCode} maxlength="60"
        autocapitalize="none" autocorrect="off" spellcheck=${false} enterkeyhint="done" />
      ${strange && html`<p class="notice">${t("trek12-code-other-mountain")}</p>`}`
    }`;
}
