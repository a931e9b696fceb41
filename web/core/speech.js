// The phone reads the game aloud, with the browser's own speech, for a player whose eyes are on the table.
import { useEffect, useState } from "./html.js";
import { recall, remember, useRemembered } from "./memory.js";
import { language } from "./words.js";

/** The best of this device's voices for the page's language: its own before one that needs the internet. */
function voice() {
  const { tag } = language();
  /** @param {SpeechSynthesisVoice} each Android writes "en_GB" */
  const locale = (each) => each.lang.replace("_", "-");
  /** @param {SpeechSynthesisVoice} each */
  const merit = (each) =>
    4 * Number(each.localService) +
    2 * Number(navigator.languages.includes(locale(each))) +
    Number(each.default);
  return globalThis.speechSynthesis
    ?.getVoices()
    .filter((each) => locale(each).split("-")[0] === tag)
    .sort((one, other) => merit(other) - merit(one))[0];
}

/** Cuts short whatever was being said, which is out of date by now. @param {string[]} lines */
export function say(lines) {
  const chosen = voice();
  if (!chosen) return;
  speechSynthesis.cancel();
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    speechSynthesis.speak(Object.assign(utterance, { voice: chosen, lang: chosen.lang }));
  }
}

/** The one switch, for every game. A browser may list its voices late, so `voiced` can change. */
export function useSpeech() {
  const [on, setOn] = useRemembered("speech", /** @type {boolean} */ (false));
  const [, redraw] = useState({});
  useEffect(() => {
    const listed = () => redraw({});
    globalThis.speechSynthesis?.addEventListener("voiceschanged", listed);
    listed();
    return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", listed);
  }, []);
  return { on, setOn, voiced: Boolean(voice()) };
}

/**
 * Says `lines` each time that `count` rises, if the switch is on. So a redraw, a reload and an undo say nothing.
 * @param {string} code the table's @param {number | null} count such as the rolls so far; null for no news
 * @param {string[]} lines
 */
export function useSpoken(code, count, lines) {
  useEffect(() => {
    const key = `draft:${code}:spoken`;
    const before = recall(key, 0);
    if (count === null || count === before) return;
    remember(key, count);
    if (count > before && lines.length && recall("speech")) say(lines);
  }, [code, count]);
}
