// PARKS in the logbook.
import { loadWords, t } from "../core/words.js";

loadWords("parks/logbook");

/** @returns {import("../logbook/looks.js").Look} */
export default () => ({
  icon: "tree",
  mode: (tracking) => tracking && t(`parks-logbook-tracking-${tracking}`),
  ratings: {
    title: t("parks-logbook-ratings"),
    none: t("parks-logbook-no-hike"),
    plays: (count) => t("parks-logbook-hikes", { count }),
  },
});
