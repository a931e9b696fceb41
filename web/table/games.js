// The name of each game that this server has, by its id. Each has a folder of that id: see docs/page.md.
import { contents } from "../core/contents.js";

export const GAMES = Object.fromEntries(contents.games.map(({ id, name }) => [id, name]));
