// Runs in the page. Times are on the machine's clock, so that two phones' can be compared.
window.stopwatch = {
  /** Expects a tap, and keeps the moment at which the finger lifted. */
  expectTap() {
    this.tap = new Promise((resolve) => {
      const tapped = (event) => resolve(performance.timeOrigin + event.timeStamp);
      addEventListener("click", tapped, { capture: true, once: true });
    });
  },

  /** Expects what matches `selector` to change in number or text, and keeps the end of the frame that shows it. */
  expectPaint(name, selector) {
    const read = () => JSON.stringify([...document.querySelectorAll(selector)].map((it) => it.textContent));
    const before = read();
    this[name] = new Promise((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error(`${selector} did not change`)), 15000);
      // A message sent from an animation frame arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
      const observer = new MutationObserver(() => {
        if (read() === before) return;
        observer.disconnect();
        clearTimeout(patience);
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    });
  },
};
