// Tells a player who is looking at the table that it is their turn.
import { useEffect } from "./html.js";
import { recall } from "./memory.js";
import { t } from "./words.js";

let audio;

/** Two rising notes, made here so that there is no sound to download. */
export function chime() {
  audio ??= new AudioContext();
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.2, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
}

/** @param {boolean} myTurn @param {string} title */
export function useTurnSignal(myTurn, title) {
  const shown = myTurn ? t("title-your-turn", { title }) : title;
  useEffect(() => {
    document.title = shown;
    return () => (document.title = "Table Companion");
  }, [shown]);
  useEffect(() => {
    // Browsers allow neither before the first tap.
    if (!myTurn || navigator.userActivation?.hasBeenActive === false) return;
    navigator.vibrate?.(60);
    if (recall("sound")) chime();
  }, [myTurn]);
}
