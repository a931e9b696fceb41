// A link that fills in the set-up screen for the same climb with the same dice.
import { edition } from "../../core/edition.js";
import { currentQuery } from "../../core/router.js";

/** Each choice that a link may make, with its values. */
const CHOICES = { mode: ["express", "expedition"], linking: ["both", "one"], me: ["max", "alone"] };

/** In the pocket edition it is the app's own address, which a phone that has the app opens offline. @param {import("../../table/view.js").View} view */
export function linkTo({ join_url: joinUrl, state: { options } }) {
  const query = new URLSearchParams({ code: options.dice_code, sheet: options.sheet });
  if (options.mode !== "express") query.set("mode", options.mode);
  if (options.linking !== "both") query.set("linking", options.linking);
  // The host's own address may be localhost, which no other phone can reach.
  return new URL(edition.address(`/new/trek12?${query}`), edition.onePhone ? document.baseURI : joinUrl).href;
}

/** What the open address asks of the set-up screen. */
export function linked() {
  const query = currentQuery();
  const [code, sheet] = [query.get("code"), query.get("sheet")];
  /** @type {Record<string, string>} */
  const choices = sheet ? { sheet, mode: "express", linking: "both" } : {};
  for (const [choice, values] of Object.entries(CHOICES)) {
    const value = query.get(choice) ?? "";
    if (values.includes(value)) choices[choice] = value;
  }
  return { code, choices };
}
