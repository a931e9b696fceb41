// "Score a finished game": sets a table that only scores, and opens straight on its tally.
import { html, useEffect, useState } from "../../core/html.js";
import { numberedName } from "../../core/unnamed.js";
import { createTable } from "../../table/create.js";
import { Screen } from "../../ui/frame.js";

/** Seen only while the table is being set, or if that fails. */
export default function Score() {
  const [problem, setProblem] = useState(null);
  useEffect(() => void createTable("parks", { tracking: "score" }, { seats: [{ name: numberedName(1) }], start: true }).catch(setProblem), []);
  return html`<${Screen} title="PARKS">${problem && html`<p class="notice warning" role="alert">${problem.message}</p>`}<//>`;
}
