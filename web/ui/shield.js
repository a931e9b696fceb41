// The second half of a double tap must not land on whatever button comes next.
const DOUBLE_TAP = 400;
let lastTap = null;

addEventListener("click", (event) => (lastTap = event.detail ? event : null), true);
// Nor may a held key play move after move.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

/** Covers the spot that was just tapped, for a moment. Taps elsewhere go through. */
export function shieldLastTap() {
  if (!lastTap || performance.now() - lastTap.timeStamp > DOUBLE_TAP) return;
  // An open dialog lies above everything in the body.
  for (const layer of [document.body, ...document.querySelectorAll("dialog[open]")]) {
    const shield = Object.assign(document.createElement("div"), { className: "shield" });
    Object.assign(shield.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` });
    layer.append(shield);
    setTimeout(() => shield.remove(), DOUBLE_TAP);
  }
  lastTap = null;
}
