// The rival in Trek 12's screens. Nothing more of it is fetched at a table that has none.
import { html } from "../../core/html.js";
import { Lazy } from "../../core/router.js";

/** @param {import("../../table/view.js").Table} table */
export const rivalSoFar = (table) =>
  table.state.options.rival && html`<${Lazy} from="trek12/rival/sheet.js" table=${table} />`;

/** @param {{rival?: string}} result */
export const rivalBadge = ({ rival }) =>
  rival && html`<${Lazy} from="trek12/rival/level.js" part="RivalBadge" level=${rival} />${" "}`;
