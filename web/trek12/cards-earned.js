// Reminds a player to take an Assist card, even once a shared phone has gone on to its next seat.
import { html, useEffect } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { loadWords, t } from "../core/words.js";
import { toast } from "../ui/toast.js";

loadWords("trek12/expedition");

/** @param {{table: import("../table/view.js").Table}} props */
export function CardsEarned({ table }) {
  const [told, setTold] = useRemembered(`draft:${table.code}:cards`, /** @type {string[]} */ ([]));
  const own = table.you?.own ?? [];
  const earned = own
    .filter(({ sheet }) => sheet?.turns.at(-1)?.earns_card)
    .map(({ seat, sheet: { turns } }) => {
      const said = { name: table.name(seat), number: turns.at(-1).written };
      const text = own.length > 1 ? t("trek12-card-earned-by", said) : t("trek12-card-earned", said);
      return { key: `${seat}.${turns.length}`, text };
    });
  const keys = earned.map(({ key }) => key);
  useEffect(() => {
    const news = earned.findLast(({ key }) => !told.includes(key));
    // On a short phone the notice lies under the dock.
    if (news) toast(news.text);
    setTold(keys);
  }, [keys.join()]);
  return earned.map(({ text }) => html`<p class="notice">${text}</p>`);
}
