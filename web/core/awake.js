// Keeps the screen on during a game.
import { fileUrl } from "./files.js";
import { useEffect } from "./html.js";

const REWIND_AFTER = 2; // of the video's four seconds

/** @typedef {{hold: () => void, release: () => void}} Keeper */

/** @returns {Keeper} */
function wakeLock() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let held = Promise.resolve(null);
  const request = () => navigator.wakeLock.request().catch(() => null);
  return {
    hold: () => void (held = held.then((lock) => (lock?.released === false ? lock : request()))),
    release: () => void held.then((lock) => lock?.release()),
  };
}

/** WebKit lets the screen sleep over a video that loops, is muted or has no audio track. @returns {Keeper} */
function silentVideo() {
  const video = Object.assign(document.createElement("video"), {
    playsInline: true,
    hidden: true,
    preload: "none",
    src: fileUrl("awake.mp4"),
  });
  // It is refused until the first tap.
  const hold = () => void (video.paused && video.play().catch(() => {}));
  video.ontimeupdate = () => video.currentTime > REWIND_AFTER && (video.currentTime = 0.1);
  video.onended = hold;
  document.body.append(video);
  return { hold, release: () => (video.pause(), video.remove()) };
}

/** @param {boolean} wanted */
export function useAwake(wanted) {
  useEffect(() => {
    if (!wanted) return;
    // Plain HTTP has no Wake Lock. Either way, a hidden page loses its hold and must take it again.
    const keeper = navigator.wakeLock ? wakeLock() : silentVideo();
    const hold = () => document.hidden || keeper.hold();
    const events = ["click", "visibilitychange"];
    events.forEach((name) => document.addEventListener(name, hold));
    hold();
    return () => {
      events.forEach((name) => document.removeEventListener(name, hold));
      keeper.release();
    };
  }, [wanted]);
}
