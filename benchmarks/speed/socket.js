// The one kind of connection that both sides' phones use, so that neither pays for a heavier client.
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const LANDING = Buffer.alloc(256 * 1024);
const QUIET = 2; // milliseconds

// Bytes are timed as they arrive, and parsed once the sockets are quiet. Real phones parse side by side,
// while here one thread would make the fiftieth phone wait for the other forty-nine.
// `--parse-first` counts that wait too.
const PARSE_FIRST = process.argv.includes("--parse-first");
const unread = [];
const quiet = setTimeout(() => unread.splice(0).forEach((read) => read()), QUIET);
let arrived = 0;

/** When the bytes that are being parsed arrived. */
export const arrival = () => (PARSE_FIRST ? performance.now() : arrived);

/** Lets a server finish what it put off, if waiting for quiet has not already. */
export const pause = () => PARSE_FIRST && sleep(QUIET);

/**
 * @param {number} port
 * @param {(bytes: Buffer) => number} take handles the first whole message and gives its length, or 0 if there is none
 */
export function connect(port, take) {
  let rest = Buffer.alloc(0);
  const callback = (length) => {
    const [time, bytes] = [performance.now(), Buffer.from(LANDING.subarray(0, length))];
    unread.push(() => {
      [arrived, rest] = [time, rest.length ? Buffer.concat([rest, bytes]) : bytes];
      for (let taken; rest.length && (taken = take(rest)); ) rest = rest.subarray(taken);
    });
    PARSE_FIRST ? unread.pop()() : quiet.refresh();
  };
  return net.connect({ port, host: "127.0.0.1", noDelay: true, onread: { buffer: LANDING, callback } });
}

/** Skips an HTTP answer's headers, and leaves all that follows to `take`. @param {(bytes: Buffer) => number} take */
export function afterHeaders(take) {
  let begun = false;
  return (bytes) => {
    if (begun) return take(bytes);
    const end = bytes.indexOf("\r\n\r\n");
    begun = end >= 0;
    return begun ? end + 4 : 0;
  };
}
