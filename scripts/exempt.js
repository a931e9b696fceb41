import { readFileSync } from "node:fs";

/** The files that are older than the checks, and which ESLint, Prettier and tsc all leave alone. */
export const exempt = readFileSync(new URL("../.lint-exempt", import.meta.url), "utf8").match(/\S+/g) ?? [];
