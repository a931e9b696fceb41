// Answering a roll with an Assist card, which lets one move bend the rules.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Panel } from "../ui/frame.js";
import { sheetOf } from "./play.js";
import { TurnEditor } from "./turn-editor.js";

loadWords("trek12/expedition");

/** @param {{table: import("../table/use-table.js").Table, close: () => void}} props */
export default function AssistedMove({ table, close }) {
  const { decision, own } = table;
  const submit = (turn) => table.send("POST", "/moves", { decision: decision.id, move: { type: "write", ...turn } }).then(close);
  return html`<${Panel} title=${t("trek12-play-card")} onClose=${close}>
    <${TurnEditor} sheet=${sheetOf(table)} own=${own.sheet} operations=${own.sheet.roll.operations} assisted="must" submit=${submit} />
  <//>`;
}
