// Ours beside boardgame.io, in alternating rounds with a fresh server each.
// Usage: node beside-peer.js [ROUNDS] [--parse-first]
import { fixed, heading, median, quantile, row, spread, verdict } from "./figures.js";
import { ourTable } from "./our-table.js";
import { peerTable } from "./peer-table.js";
import { startOurs, startPeer, syncTimes } from "./servers.js";
import { pause } from "./socket.js";

const ROUNDS = Number(process.argv[2]) || 9;
const ROLLS = 19;
const WARM_UP_ROLLS = 4; // not counted, so that the peer's compiler has done its work

/** From sending until the last phone has it. @param {object} table @param {() => Promise<*>} send @param {(state: object) => boolean} arrived */
async function timed(table, send, arrived) {
  const began = performance.now();
  const [ended] = await Promise.all([table.watch.all(table.phones, ({ state }) => arrived(state)), send()]);
  await pause();
  return ended - began;
}

/** A whole game. With `atOnce`, everyone answers each roll together, and that is what is timed. @param {object} table @param {boolean} [atOnce] */
async function game(table, atOnce) {
  const delays = [];
  const seats = table.phones.map((_, index) => index);
  for (let roll = 1; roll <= ROLLS; roll++) {
    const rolled = await timed(table, table.roll, (state) => state.rolls.length === roll);
    const wrote = (state, seat) => state.written[seat] === roll;
    if (atOnce) {
      delays.push([await timed(table, () => Promise.all(seats.map(table.write)), (state) => seats.every((seat) => wrote(state, seat)))]);
      continue;
    }
    delays.push([rolled]);
    for (const seat of seats) delays.at(-1).push(await timed(table, () => table.write(seat), (state) => wrote(state, seat)));
  }
  table.close();
  return delays;
}

/** @param {typeof startOurs} start @param {typeof ourTable} open */
async function round(start, open) {
  const server = await start();
  const fifty = (await game(await open(server.port, 50))).slice(WARM_UP_ROLLS).flat();
  const memory = [server.memory()];
  const five = [];
  for (let count = 0; count < 3; count++) five.push(...(await game(await open(server.port, 5))).flat());
  const burst = (await game(await open(server.port, 50), true)).flat();
  await server.stop();
  return { fifty, five, burst, memory };
}

const [ours, peer] = [[], []];
for (let number = 0; number < ROUNDS; number++) {
  const sides = [async () => ours.push(await round(startOurs, ourTable)), async () => peer.push(await round(startPeer, peerTable))];
  for (const side of number % 2 ? sides.reverse() : sides) await side();
  console.error(`round ${number + 1} of ${ROUNDS}`);
}

const syncs = syncTimes();
console.log(`${ROUNDS} rounds, and every move reached every phone. A disk sync takes ${fixed(median(syncs))} ms (p95 ${fixed(quantile(syncs, 0.95))}).`);
heading("Measure", "Ours: median, p95", "Peer: median, p95", "Ours ÷ peer (range of rounds)", "Bar");
for (const [key, name, bar] of [
  ["fifty", "Delay, 50 phones, ms", 1],
  ["five", "Delay, 5 phones, ms", null],
  ["burst", "50 answer at once, ms", 0.5],
  ["memory", "Memory, 50 phones, MiB", 0.7],
]) {
  const side = (rounds) => [0.5, 0.95].map((share) => fixed(quantile(rounds.flatMap((each) => each[key]), share))).join(", ");
  const ratios = ours.map((each, index) => median(each[key]) / median(peer[index][key]));
  row(name, side(ours), side(peer), spread(ratios), bar ? verdict(median(ratios), bar) : "none");
}
