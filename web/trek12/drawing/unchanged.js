// A tap changes a circle or two, and a slow phone should not word and draw the rest again.
import { useMemo } from "../../core/html.js";
import { language } from "../../core/words.js";

/**
 * What `draw` gave last time, until the language or the content of `inputs` changes. Preact then skips it.
 * @template Drawn @param {() => Drawn} draw @param {unknown[]} inputs @returns {Drawn}
 */
export const useUnchanged = (draw, inputs) => useMemo(draw, [language().tag, JSON.stringify(inputs)]);
