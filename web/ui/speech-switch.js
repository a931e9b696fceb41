// The switch that has the phone read aloud: a line of the menu, or a button at hand.
import { html } from "../core/html.js";
import { say, useSpeech } from "../core/speech.js";
import { loadWords, t } from "../core/words.js";
import { Item } from "./controls.js";
import { IconButton } from "./frame.js";
import { toast } from "./toast.js";

loadWords("core/speech");

/** @param {{lines?: string[]}} props the switch as a small button, which begins by saying `lines` */
export function SpeechButton({ lines }) {
  const { speaking, flip } = useSwitch(lines);
  return html`<${IconButton} icon=${speaking ? "speaker" : "silent"} label=${t("speech-switch")}
    aria-pressed=${speaking} onClick=${flip} />`;
}

export function SpeechItem() {
  const { speaking, voiced, flip } = useSwitch();
  const title = speaking ? t("speech-on") : t("speech-off");
  return html`<${Item} icon=${speaking ? "speaker" : "silent"} title=${title}
    note=${!voiced && t("speech-no-voice")} onClick=${flip} />`;
}

/** Turning it on speaks at once: that shows the volume, and iOS lets a page speak only after a tap has. @param {string[]} [lines] */
function useSwitch(lines) {
  const { on, setOn, voiced } = useSpeech();
  const flip = () => {
    if (!voiced) return toast(t("speech-no-voice"));
    setOn(!on);
    say(on ? [] : lines?.length ? lines : [t("speech-hello")]);
  };
  return { speaking: on && voiced, voiced, flip };
}
