// Keeps the screen on during a game.
import { fileUrl } from "./files.js";
import { useEffect } from "./html.js";

/** @param {boolean} wanted */
export function useAwake(wanted) {
  useEffect(() => {
    if (!wanted) return;
    let lock, video;
    const hold = async () => {
      if (navigator.wakeLock) {
        if (!lock || lock.released) lock = await navigator.wakeLock.request().catch(() => null);
        return;
      }
      // Plain HTTP has no Wake Lock. A playing video does the same, but only a tap may start it.
      video ??= Object.assign(document.createElement("video"), { src: fileUrl("awake.mp4"), loop: true, playsInline: true, hidden: true });
      document.body.append(video);
      if (video.paused) video.play().catch(() => {});
    };
    if (navigator.wakeLock) hold();
    addEventListener("click", hold);
    return () => {
      removeEventListener("click", hold);
      lock?.release();
      video?.pause();
      video?.remove();
    };
  }, [wanted]);
}
