// Telling the box's mountains from those that players draw.
import { loadWords, t } from "../core/words.js";

loadWords("trek12/sheet");

/** Their ids, which are also their names in small letters. */
export const IN_THE_BOX = ["dunai", "kagkot", "dhaulagiri"];

/** @param {{id: string}} sheet */
export const isFromBox = ({ id }) => IN_THE_BOX.includes(id);

/** A mountain of the players' own says so, if it has the name of one in the box. @param {{id: string, name: string}} sheet */
export const mountainName = ({ id, name }) =>
  !isFromBox({ id }) && IN_THE_BOX.includes(name.toLowerCase()) ? t("trek12-own-mountain", { name }) : name;
