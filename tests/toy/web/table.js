import { html } from "../core/html.js";
import { AfterGame, Ranking } from "../table/results.js";
import { Dock } from "../ui/frame.js";

export const subtitle = () => "";

export const seating = ({ view }) => ({ open: view.status === "lobby" });

export function Play({ table }) {
  const { decision } = table;
  const button = ({ label, move }) =>
    html`<button onClick=${() => table.move(decision, move)}>${label}</button>`;
  return html`<p>${table.view.latest}</p>
    ${decision && html`<${Dock} prompt=${decision.prompt}>${decision.choices.map(button)}<//>`}`;
}

export const Results = ({ table }) =>
  html`<${Ranking} results=${table.view.results} detail=${(result) => result.remark} />
    <${AfterGame} table=${table} />`;
