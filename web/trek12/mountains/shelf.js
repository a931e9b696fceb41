// The server's sheets, and this phone's right to change them.
import { call } from "../../core/api.js";
import { html, useEffect, useState } from "../../core/html.js";
import { recall, remember } from "../../core/memory.js";
import { language, t } from "../../core/words.js";
import { ownerToken } from "../../logbook/owner.js";
import { isFromBox } from "../names.js";

/** @typedef {import("../sheet.js").Mountain} Mountain */

/** @param {string} id */
const tokenKey = (id) => `trek12:sheet-token:${id}`;

/** The token that changes it, if this phone added it or has the owner's link. @param {Mountain} sheet @returns {string | null} */
export const editToken = (sheet) => (isFromBox(sheet) ? null : (recall(tokenKey(sheet.id)) ?? ownerToken()));

/** @param {object | Blob} body a sheet, or its file @returns {Promise<Mountain>} */
export async function addSheet(body) {
  const { token, ...sheet } = await call("POST", "/trek12/sheets", { body });
  remember(tokenKey(sheet.id), token);
  return sheet;
}

/** @param {Mountain} sheet @param {object} body @returns {Promise<Mountain>} */
export const replaceSheet = (sheet, body) => call("PUT", `/trek12/sheets/${sheet.id}`, { body, token: editToken(sheet) });

/** @param {Mountain} sheet */
export async function deleteSheet(sheet) {
  await call("DELETE", `/trek12/sheets/${sheet.id}`, { token: editToken(sheet) });
  remember(tokenKey(sheet.id), null);
}

/** Every sheet, or else what to show in their place. @returns {{sheets?: Mountain[], waiting: *}} */
export function useShelf() {
  const [{ sheets, error }, setOutcome] = useState({});
  const load = () => void call("GET", "/trek12/sheets").then(setOutcome, (error) => setOutcome({ error }));
  useEffect(() => void (sheets || load()), [language().tag]);
  return { sheets, waiting: error && html`<p class="notice warning" role="alert">${error.message} <button onClick=${load}>${t("try-again")}</button></p>` };
}
