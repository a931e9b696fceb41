// Ours alone: a hall of tables against a room of them, and a game's last moves against its first.
import { setTimeout as sleep } from "node:timers/promises";
import { fixed, heading, median, quantile, row, verdict } from "./figures.js";
import { ourTable } from "./our-table.js";
import { startOurs } from "./servers.js";

const HALL_SECONDS = 30;
const PARKS_GAMES = 10;
const EXPEDITIONS = 3;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
/** @template T @param {T[]} items @returns {T} */
const any = (items) => items[Math.floor(random() * items.length)];

/**
 * Plays one open decision, a seat's before the host's, and gives its delay. Null once the game is over.
 * @param {object} table @param {(decision: object) => object} [choose]
 */
async function move(table, choose) {
  const open = table.phones.flatMap((phone) => phone.you.decisions.map((decision) => [phone, decision]));
  if (!open.length) return null;
  const [phone, decision] = open.find(([, { seat }]) => seat) ?? open[0];
  const [version, choice, began] = [phone.view.version, choose?.(decision), performance.now()];
  const [ended] = await Promise.all([table.watch.all(table.phones, ({ view }) => view.version > version), table.play(phone, decision, choice)]);
  return ended - began;
}

/** @param {number} count of tables */
async function hall(count) {
  const [server, tables, delays] = [await startOurs(), [], []];
  while (tables.length < count) tables.push(await ourTable(server.port, 5));
  const began = performance.now();
  await Promise.all(
    tables.map(async (table) => {
      for (let second = 0; second < HALL_SECONDS; second++) {
        // At a random moment of each second, so that tables do collide.
        await sleep(Math.max(0, began + (second + random()) * 1000 - performance.now()));
        delays.push(await move(table));
      }
    }),
  );
  const memory = server.memory();
  tables.forEach((table) => table.close());
  await server.stop();
  return { p95: quantile(delays, 0.95), moves: delays.length, memory };
}

/**
 * The delays of the first and the last tenth of each game's moves.
 * @param {number} games @param {number} seats @param {string} game @param {object} options @param {(decision: object) => object} [choose]
 */
async function ends(games, seats, game, options, choose) {
  const [server, first, last] = [await startOurs(), [], []];
  for (let number = -1; number < games; number++) {
    const [table, delays] = [await ourTable(server.port, number < 0 ? 2 : seats, game, options), []];
    for (let delay; (delay = await move(table, choose)) !== null; ) delays.push(delay);
    if (table.phones[0].view.status !== "finished") throw new Error("the game did not end");
    table.close();
    if (number < 0) continue; // a small game first, so that a cold server does not flatter the ratio
    first.push(...delays.slice(0, delays.length / 10));
    last.push(...delays.slice(-delays.length / 10));
  }
  await server.stop();
  return [median(first), median(last)];
}

/** By type first, and short hikes, so that hands fill up as in a real game. @param {{kind: string, choices: object[]}} decision */
function likeAPlayer({ kind, choices }) {
  if (kind === "hike") return any(choices.filter(({ move }) => !(move.to - move.from > 3))) ?? choices[0];
  const type = any([...new Set(choices.map(({ move }) => move.type))]);
  return any(choices.filter(({ move }) => move.type === type));
}

const [room, whole] = [await hall(20), await hall(200)];
console.log(`The hall: ${whole.moves} moves with no error, in ${fixed(whole.memory)} MiB.`);
heading("Measure", "Base, ms", "Then, ms", "Ratio", "Bar");
for (const [name, [base, then], bar] of [
  ["p95 delay: 20 tables of 5, then 200", [room.p95, whole.p95], 3],
  ["PARKS in full, 4 players: first tenth, then last", await ends(PARKS_GAMES, 4, "parks", { tracking: "full" }, likeAPlayer), 1.5],
  ["Expedition, 50 seats: first tenth, then last", await ends(EXPEDITIONS, 50, "trek12", { mode: "expedition" }), 1.5],
]) {
  row(name, fixed(base), fixed(then), fixed(then / base), verdict(then / base, bar));
}
