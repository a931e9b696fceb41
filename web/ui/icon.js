// Our own line icons.
import { html } from "../core/html.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  times: "M7 7l10 10M17 7L7 17",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  people: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4.5c4 1 4 5.5 0 6.5M19 15c2 1 3 3 3 5",
  person: "M12 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM5 20c0-8 14-8 14 0",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  bell: "M5 17c3-3 0-13 7-13s4 10 7 13zM10 20h4",
  speaker: "M3 9h4l5-4v14l-5-4H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12",
  silent: "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
  flag: "M6 21V4h12l-3 4 3 4H6",
  dice: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  mountain: "M2 20L10 5l4.5 8.5L17 10l5 10z",
  tree: "M12 3l5 7h-2.5l4.5 7H5l4.5-7H7zM12 17v4",
  frown: "M12 21a9 9 0 100-18 9 9 0 000 18zM9 10h.1M15 10h.1M8.5 16q3.5-3.5 7 0",
  info: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 11v5M12 8h.1",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 14",
};

/** Decoration only: the text or label beside it says what it means. @param {{name?: string, path?: string}} props */
export const Icon = ({ name, path = PATHS[name] }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
