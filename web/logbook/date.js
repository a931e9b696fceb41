// The day on which a game was played: reading it, and changing it.
import { call } from "../core/api.js";
import { html, useRef, useState } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { toast } from "../ui/toast.js";

loadStyle("logbook/date.css");
loadWords("logbook/date");

/** @typedef {{date: string | null, played_at: string}} Dated a view, or a game of the logbook */

/** As "2026-05-01", in this phone's time zone. @param {Date} moment */
const localDay = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60000).toISOString().slice(0, 10);

export const today = () => localDay(new Date());

/** @param {Dated} game */
export const dayOf = (game) => game.date ?? localDay(new Date(game.played_at));

/**
 * Gives the table's view, or throws the server's refusal.
 * @param {string} code @param {string | null | undefined} token the host's or the owner's @param {string} date
 * @returns {Promise<Dated>}
 */
export function setDate(code, token, date) {
  const body = { date, utc_offset: -new Date(`${date}T12:00`).getTimezoneOffset() };
  return call("POST", `/tables/${code}/date`, { token, body });
}

/** It tells only of whole, possible days. @param {{value: string, onChange: (date: string) => void}} props */
export function DateField({ value, onChange }) {
  // Kept while it is half typed, or a redraw would put the old day back under the fingers.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const change = (/** @type {Event & {currentTarget: HTMLInputElement}} */ { currentTarget: input }) => {
    const whole = input.validity.valid;
    setTyped(whole ? null : input.value);
    if (whole) onChange(input.value);
  };
  return html`<label class="played-on">
    <span>${t("logbook-date")}</span>
    <input type="date" required min="2000-01-01" max=${today()} value=${typed ?? value}
      onChange=${change} onBlur=${() => setTyped(null)} />
  </label>`;
}

/**
 * The date of a stored game, saved as soon as it is picked.
 * @param {{game: Dated & {code: string}, token: string | null, onSaved?: (view: Dated) => void}} props
 */
export default function GameDate({ game, token, onSaved }) {
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const saving = useRef(Promise.resolve());
  const save = async (/** @type {string} */ date) => {
    try {
      const view = await setDate(game.code, token, date);
      onSaved?.(view);
      toast(t("logbook-date-saved"));
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    setPicked((latest) => (latest === date ? null : latest));
  };
  const pick = (/** @type {string} */ date) => {
    setPicked(date);
    // In order, since turning a picker's wheel gives several days.
    saving.current = saving.current.then(() => save(date));
  };
  return html`<${DateField} value=${picked ?? dayOf(game)} onChange=${pick} />`;
}
