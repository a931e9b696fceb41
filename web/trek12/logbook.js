// Trek 12 in the logbook.
import { loadWords, t } from "../core/words.js";

loadWords("trek12/logbook");

/** @returns {import("../logbook/looks.js").Look} */
export default () => ({
  icon: "mountain",
  colour: "#376f97",
  progress: "trek12/coach/logged-progress.js",
  boards: {
    title: t("trek12-logbook-records"),
    unplayed: t("trek12-logbook-not-climbed"),
    record: t("trek12-logbook-expedition-record"),
  },
});
