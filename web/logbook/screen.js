// The logbook: games, players and records, for whoever has opened the owner's link.
import { edition } from "../core/edition.js";
import { html, useLayoutEffect, useState } from "../core/html.js";
import { currentQuery, Lazy, loadStyle } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { IconButton, Screen } from "../ui/frame.js";
import { Files } from "./files.js";
import { Games } from "./games.js";
import { useLooksLoaded } from "./looks.js";
import { ownerToken, takeOwnerLink } from "./owner.js";
import { Blank } from "./parts.js";
import { Player, Players } from "./players.js";
import { Records } from "./records.js";

loadStyle("logbook/style.css");
loadWords("logbook/logbook");

const TABS = [
  ["/logbook", () => t("logbook-games"), Games],
  ["/logbook/players", () => t("logbook-players"), Players],
  ["/logbook/records", () => t("logbook-records"), Records],
];

/** @param {{path: string[]}} props */
export default function Logbook({ path }) {
  takeOwnerLink();
  const [edition, setEdition] = useState(0);
  const [filing, setFiling] = useState(false);
  const refresh = () => setEdition((count) => count + 1);
  // Pasting the link into a tab that is already here changes only the fragment.
  useLayoutEffect(() => (addEventListener("hashchange", refresh), () => removeEventListener("hashchange", refresh)), []);
  if (!useLooksLoaded()) return null;
  if (!ownerToken()) {
    return html`<${Screen} title=${t("logbook-title")}>
      <${Blank} title=${t("logbook-locked")}>
        ${t("logbook-locked-note")}
      <//>
    <//>`;
  }
  const name = currentQuery().get("name");
  if (path[0] === "player" && name) return html`<${Player} name=${name} />`;
  const [current, , Page] = TABS.find(([href]) => href === `/logbook/${path[0]}`) ?? TABS[0];
  return html`<${Screen} title=${t("logbook-title")} actions=${html`<${IconButton} icon="menu" label=${t("logbook-files")} onClick=${() => setFiling(true)} />`}>
    ${!edition.onePhone && html`<${Lazy} from="owner/watch.js" />`}
    <nav class="chapters" aria-label=${t("logbook-title")}>
      ${TABS.map(([href, title]) => html`<a href=${href} aria-current=${href === current ? "page" : null}>${title()}</a>`)}
    </nav>
    <${Page} key=${edition} />
    ${filing && html`<${Files} onImported=${refresh} onClose=${() => setFiling(false)} />`}
  <//>`;
}
