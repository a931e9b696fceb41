// Trek 12 on the home page.
import { fileUrl } from "../core/files.js";
import { loadWords, t } from "../core/words.js";

loadWords("trek12/home");

/** @returns {import("../home/tile.js").GameTile} */
export default () => ({
  cover: fileUrl("trek12/cover.svg"),
  credit: t("trek12-home-credit"),
  solo: "/trek12/solo",
  together: "/new/trek12",
  score: "/trek12/check",
  jobs: [
    { icon: "flag", title: t("trek12-home-today"), href: "/trek12/today" },
    { icon: "dice", title: t("trek12-home-dice"), href: "/trek12/dice" },
    { icon: "pencil", title: t("trek12-home-mountains"), href: "/trek12/mountains" },
    { icon: "star", title: t("trek12-home-games"), href: "/trek12/games" },
  ],
});
