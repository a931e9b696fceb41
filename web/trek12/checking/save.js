// Saving a checked sheet in the logbook, as an ordinary table that is played out at once.
import { call, newKey } from "../../core/api.js";
import { html, useState } from "../../core/html.js";
import { rememberTable, useRemembered } from "../../core/memory.js";
import { go, Lazy } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { numberedName } from "../../core/unnamed.js";
import { loadWords, t } from "../../core/words.js";
import { DateField, dayOf, setDate, today } from "../../logbook/date.js";
import { Form, NameField } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { sendSheet } from "./asking.js";
import { isSound } from "./verdict.js";

loadWords("trek12/check");

/** @import {Answer} from "./verdict.js" */
/** @import {View} from "../../table/view.js" */

/**
 * @typedef {object} Climbed all that makes one game
 * @property {string} name
 * @property {{sheet: string, linking: string}} options
 * @property {import("../sheet.js").Drawing["numbers"]} numbers
 * @property {number[][] | null} links
 * @property {number[][]} rolls all of them, or none
 */

/**
 * With the same `key` it finds the same table, and does only what is still undone. This device is the host.
 * @param {Climbed} climbed @param {string} day @param {string} key @returns {Promise<string>} the table's code
 */
async function play({ name, options, numbers, links, rolls }, day, key) {
  const body = { game: "trek12", options: { ...options, dice: "table" } };
  const { code, token } = await call("POST", "/tables", { body, key });
  /** @param {string} path @param {object} [body] @returns {Promise<View>} */
  const post = (path, body) => call("POST", `/tables/${code}${path}`, { body, token });
  /** @type {View} */
  let view = await call("GET", `/tables/${code}`, { token });
  if (!view.seats.length) await post("/seats", { name, paper: true });
  if (view.status === "lobby") view = await post("/start");
  for (const [yellow, red] of rolls.slice(view.state.rolls.length)) {
    const decision = view.you?.decisions.find(({ kind }) => kind === "roll")?.id;
    view = await post("/moves", { decision, move: { type: "roll", yellow, red } });
  }
  // Ended before any roll, so that the log holds no dice that were never thrown.
  if (view.status !== "finished") view = await post("/finish");
  if (!view.results?.[0].verdict) {
    view = await sendSheet(`/trek12/tables/${code}/seats/1/sheet`, { token, body: { numbers, links } });
  }
  if (view.state.to_accept.length)
    await post("/corrections", { correction: { type: "accept_sheet", seat: 1 } });
  if (day !== dayOf(view)) await setDate(code, token, day);
  rememberTable(code, { token, game: "trek12", names: [name], status: "finished", at: Date.now() });
  return code;
}

/** What is on the sheet, to tell whether it has changed since it was saved. @param {import("./check.js").Draft} draft @param {Answer} answer @param {string} linking */
export const contentOf = ({ numbers, rolls }, { links }, linking) =>
  JSON.stringify([numbers, links, rolls, linking]);

/**
 * Asks whose sheet it is and when it was played, for the logbook or for a picture.
 * @param {{entry: import("./check.js").Step, answer: Answer, linking: string, picture: boolean, onClose: () => void}} props
 */
export function Saving({ entry: { sheet, draft, change }, answer, linking, picture, onClose }) {
  const [typed, setTyped] = useRemembered("trek12:check:name", "");
  const [day, setDay] = useState(draft.saved?.day ?? today());
  const [busy, run] = useWork();
  const name = typed.trim() || numberedName(1);
  const { numbers, rolls, saved } = draft;
  const { links, score } = answer;

  // The key is kept with the sheet, so a reload repeats it, and the next sheet gets its own.
  const attempt = async (/** @type {string} */ key) => {
    const trying = { key, name, day, content: contentOf(draft, answer, linking) };
    change({ saved: trying });
    const options = { sheet: sheet.id, linking };
    const code = await play(
      { name, options, numbers, links, rolls: rolls.length === numbers.length ? rolls : [] },
      day,
      key,
    );
    change({ saved: { ...trying, code } });
    go(`/t/${code}`);
  };
  const save = () => {
    if (saved?.name !== name || saved.content !== contentOf(draft, answer, linking)) return attempt(newKey());
    // Its game may have been deleted from the logbook since.
    return attempt(saved.key).catch((error) =>
      error.status === 404 ? attempt(newKey()) : Promise.reject(error),
    );
  };
  return html`<${Panel} title=${picture ? t("trek12-save-picture") : t("trek12-save-to-logbook")} onClose=${onClose}>
    <${Form} onSubmit=${() => picture || run(save)}>
      <${NameField} label=${t("trek12-whose-sheet")} placeholder=${t("player-number", { number: 1 })} value=${typed}
        onInput=${setTyped} autofocus />
      <${DateField} value=${day} onChange=${setDay} />
      ${!isSound(answer) && html`<p class="notice warning">${t("trek12-saved-as-faulty")}</p>`}
      ${
        picture
          ? html`<${Lazy} from="trek12/picture.js" ...${{ sheet, score, name }} game=${{ date: day }} drawing=${{ numbers, links }} />`
          : html`<button class="primary" disabled=${busy}>${t("trek12-save-total", { total: signed(score?.total ?? 0) })}</button>`
      }
    <//>
  <//>`;
}
