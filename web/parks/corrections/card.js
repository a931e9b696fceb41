// A real card that differs from ours: its true values for this game and, from the owner, for later ones.
import { call } from "../../core/api.js";
import { html, useState } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { ownerToken } from "../../logbook/owner.js";
import { Pick } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { toast, useWork } from "../../ui/toast.js";
import { card } from "../choices.js";
import { KINDS } from "../symbols.js";
import { CardFinder, Stepper, TokenSteppers } from "./fields.js";

loadStyle("parks/corrections/style.css");
loadWords("parks/corrections");

const SYMBOLS = KINDS.filter((kind) => kind !== "wildlife");

/** @param {{table: import("../trail.js").Table, face: object, close: () => void}} props */
function Values({ table, face, close }) {
  // Only what was changed here is sent, since another phone may be correcting the rest.
  const [changed, setChanged] = useState({});
  const values = { cost: face.cost, points: face.points, ...changed };
  const [keep, setKeep] = useState(false);
  const [busy, run] = useWork();
  const token = ownerToken();
  const save = () =>
    run(async () => {
      await table.send("POST", "/corrections", { correction: { type: "card", card: face.id, ...(Object.keys(changed).length ? changed : values) } });
      if (keep) await call("PUT", `/parks/cards/${face.id}`, { token, body: values });
      toast(keep ? t("parks-card-kept", { card: face.name }) : t("parks-card-corrected", { card: face.name }));
      close();
    });
  const set = (field) => (value) => setChanged({ ...changed, [field]: value });
  return html`<p class="muted">${t("parks-as-printed")}</p>
    <div>
      ${face.title
        ? html`<${Stepper} token="sun" least=${1} most=${3} value=${values.cost} onChange=${set("cost")} />`
        : html`<${TokenSteppers} kinds=${SYMBOLS} tokens=${values.cost} onChange=${set("cost")} /><${Stepper} label=${t("parks-card-points")} value=${values.points} onChange=${set("points")} />`}
    </div>
    ${token
      ? html`<${Pick} label=${t("parks-keep-for")} options=${[[false, t("parks-keep-this-game")], [true, t("parks-keep-later-games")]]} value=${keep} onChange=${setKeep} />`
      : html`<small class="muted">${t("parks-keep-needs-owner")}</small>`}
    <button class="primary" disabled=${busy} onClick=${save}>${t("save")}</button>`;
}

/** @param {{table: import("../trail.js").Table, id?: string, close: () => void}} props `id` is a card that was out of the player's reach */
export default function CardValues({ table, id, close }) {
  const [picked, pick] = useState(id);
  const { parks, gear } = table.materials;
  const cards = table.state.tracking === "full" ? [...parks, ...gear] : gear;
  const face = card(cards, picked);
  return html`<${Panel} title=${face ? (face.title ?? face.name) : t("parks-which-card")} onClose=${close}>
    ${id && html`<p class="notice">${t("parks-card-beyond")}</p>`}
    ${face ? html`<${Values} table=${table} face=${face} close=${close} />` : html`<${CardFinder} table=${table} cards=${cards} onPick=${pick} />`}
  <//>`;
}
