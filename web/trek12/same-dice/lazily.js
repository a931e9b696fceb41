// A dice code in Trek 12's screens. Nothing more of it is fetched at a table that has none.
import { html } from "../../core/html.js";
import { Lazy } from "../../core/router.js";

/** @import {Table} from "../../table/view.js" */

/** @param {Table} table */
export const diceCode = (table) =>
  table.state.options.dice_code && html`<${Lazy} from="trek12/same-dice/code.js" table=${table} />`;

/** @param {Table} table */
export const dayResult = (table) =>
  table.state.options.dice_code && html`<${Lazy} from="trek12/same-dice/day-result.js" table=${table} />`;
