// A tap changes a circle or a tile, and a slow phone should not word and draw the rest again.
import { useMemo } from "./html.js";
import { language } from "./words.js";

/**
 * What `draw` gave last time, until the language or the content of `inputs` changes. Preact then skips it.
 * @template Drawn @param {() => Drawn} draw @param {unknown[]} inputs @returns {Drawn}
 */
export const useUnchanged = (draw, inputs) => useMemo(draw, [language().tag, JSON.stringify(inputs)]);
