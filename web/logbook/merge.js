// Counting two spellings of a name as one player.
import { html, useState } from "../core/html.js";
import { go } from "../core/router.js";
import { t } from "../core/words.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { ask, Loaded } from "./owner.js";

/** @param {{player: {name: string, merged: string[]}, onChanged: () => void}} props */
export function Spellings({ player, onChanged }) {
  const [picking, setPicking] = useState(false);
  const [busy, run] = useWork();
  // All of this player's games may have been the separated name's.
  const show = ({ remaining }) => (remaining === null ? go("/logbook/players", { replace: true }) : (setPicking(false), onChanged()));
  const change = (path, body) => run(() => ask("POST", path, body).then(show));
  const others = ({ players }) => {
    const found = players.filter(({ name }) => name !== player.name).sort((one, other) => one.name.localeCompare(other.name));
    if (!found.length) return html`<p class="notice">${t("logbook-no-other-name")}</p>`;
    return html`<ul class="card lines roster">
      ${found.map(
        ({ name, plays }) => html`<li><${Item} icon="plus" title=${name} note=${t("logbook-play-count", { count: plays })} disabled=${busy} onClick=${() => change("/merges", { name, into: player.name })} /></li>`,
      )}
    </ul>`;
  };
  return html`<section class="card">
    <h3>${t("logbook-spellings")}</h3>
    ${player.merged.length > 0 &&
    html`<ul class="lines">
      ${player.merged.map(
        (name) => html`<li><span class="grow">${name}</span><button aria-label=${t("logbook-separate-name", { name })} disabled=${busy} onClick=${() => change("/merges/undo", { name })}>${t("logbook-separate")}</button></li>`,
      )}
    </ul>`}
    <button onClick=${() => setPicking(true)}>${t("logbook-merge")}</button>
    ${picking &&
    html`<${Panel} title=${t("logbook-merge-question", { name: player.name })} onClose=${() => setPicking(false)}>
      <p class="muted">${t("logbook-merge-note")}</p>
      <${Loaded} path="/players">${others}<//>
    <//>`}
  </section>`;
}
