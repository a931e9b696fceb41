// PARKS on the home page.
import { fileUrl } from "../core/files.js";
import { loadWords, t } from "../core/words.js";
import { lastTrail, pathOf } from "./laid-trail.js";

loadWords("parks/home");

function backToTrail() {
  const trail = lastTrail();
  return trail
    ? [{ icon: "next", title: t("parks-home-last-trail", { season: trail.season }), href: pathOf(trail) }]
    : [];
}

/** @returns {import("../home/tile.js").GameTile} */
export default () => ({
  cover: fileUrl("parks/cover.svg"),
  credit: t("parks-home-credit"),
  solo: "/parks/solo",
  together: "/new/parks",
  score: "/parks/score",
  jobs: [
    ...backToTrail(),
    { icon: "tree", title: t("parks-home-trail"), href: "/parks/trail" },
    { icon: "star", title: t("parks-home-games"), href: "/parks/games" },
  ],
});
