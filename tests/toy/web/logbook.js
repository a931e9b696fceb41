import { loadWords, t } from "../core/words.js";

loadWords("pebbles/pebbles");

export default () => ({
  icon: "dice",
  boards: { title: t("pebbles-beaches"), unplayed: t("pebbles-uncombed"), record: t("pebbles-record") },
});
