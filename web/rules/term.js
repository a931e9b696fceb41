// A word in a game that leads to its rule.
import { html, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";

/**
 * Anything that opens its rule when tapped, without leaving the game.
 * @param {{game: string, rule: string, children: *}} props `rule` is an id in the game's rules.js; the rest go to the button
 */
export function Term({ game, rule, children, ...button }) {
  const [open, setOpen] = useState(false);
  return html`<button type="button" class="term" aria-haspopup="dialog" onClick=${() => setOpen(true)} ...${button}>${children}</button>
    ${open && html`<${Lazy} from="rules/screen.js" part="RulePanel" game=${game} rule=${rule} close=${() => setOpen(false)} />`}`;
}
