// "Just the dice": tap a mountain, and the table is ready to roll.
import { html } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { createTable } from "../../table/create.js";
import { GAMES } from "../../table/games.js";
import { Dock, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { classOptions, ForAClass, MountainPick, useChoices } from "../choosing.js";
import { mountainName } from "../names.js";

loadStyle("trek12/on-paper.css");
loadWords("trek12/home");
loadWords("trek12/setup");

export default function JustTheDice() {
  const { sheets, chosen, choose } = useChoices({});
  const [busy, run] = useWork();
  /** @param {string} sheet */
  const start = (sheet) =>
    run(() => {
      choose({ sheet });
      return createTable("trek12", { sheet, ...classOptions(chosen) }, { start: true });
    });
  const last = sheets.find(({ id }) => id === chosen.sheet);
  return html`<${Screen} title=${GAMES.trek12} subtitle=${t("trek12-home-dice")}>
    <div class="which-mountain">
      <${MountainPick} label=${t("trek12-which-mountain")} sheets=${sheets} value=${chosen.sheet} onChange=${start} />
    </div>
    <${ForAClass} chosen=${chosen} choose=${choose} />
    ${
      last &&
      html`<${Dock}>
        <button class="primary" disabled=${busy} onClick=${() => start(last.id)}>
          ${t("trek12-dice-for", { mountain: mountainName(last) })}
        </button>
      <//>`
    }
  <//>`;
}
