// PARKS on the home page.
import { fileUrl } from "../core/files.js";
import { loadWords, t } from "../core/words.js";

loadWords("parks/home");

/** @returns {import("../home/tile.js").GameTile} */
export default () => ({
  cover: fileUrl("parks/cover.svg"),
  credit: t("parks-home-credit"),
  solo: "/parks/solo",
  together: "/new/parks",
  score: "/parks/score",
  jobs: [{ icon: "tree", title: t("parks-home-trail"), href: "/parks/trail" }],
});
