// Phones at Table Companion: bare sockets that parse each message and each answer.
import { randomUUID } from "node:crypto";
import { afterHeaders, connect } from "./socket.js";
import { Watch } from "./watch.js";

const NEW_LINE = 10;
/** @param {string} method @param {string} path @param {string} [token] */
const head = (method, path, token) => `${method} /api/v1${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n${token ? `Authorization: Bearer ${token}\r\n` : ""}`;

class Phone {
  /** @type {object} the last `table` message */ view = null;
  /** @type {object} the last `you` message */ you = null;
  #answers = [];

  constructor(port) {
    this.port = port;
    this.calls = connect(port, (bytes) => {
      const start = bytes.indexOf("\r\n\r\n") + 4;
      if (start < 4) return 0;
      const headers = bytes.toString("latin1", 0, start);
      const end = start + Number(headers.match(/content-length: (\d+)/i)[1]);
      if (bytes.length < end) return 0;
      const [body, { resolve, reject }] = [JSON.parse(bytes.toString("utf8", start, end)), this.#answers.shift()];
      headers.startsWith("HTTP/1.1 2") ? resolve(body) : reject(new Error(body.detail));
      return end;
    });
  }

  get state() {
    return this.view?.state;
  }

  /** With an idempotency key, as the page sends it. */
  post(path, body = {}) {
    const json = JSON.stringify(body);
    const headers = `Idempotency-Key: ${randomUUID()}\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}`;
    this.calls.write(`${head("POST", path, this.token)}${headers}\r\n\r\n${json}`);
    return new Promise((resolve, reject) => this.#answers.push({ resolve, reject }));
  }

  listen(code, watch) {
    // The server sends whole messages in each HTTP chunk.
    const chunk = (bytes) => {
      const start = bytes.indexOf(NEW_LINE) + 1;
      const end = start && start + parseInt(bytes.toString("latin1", 0, start), 16);
      if (!start || bytes.length < end + 2) return 0;
      for (const message of bytes.toString("utf8", start, end).split("\n\n")) {
        const at = message.indexOf("\ndata: ");
        if (at >= 0) this[message.startsWith("event: you") ? "you" : "view"] = JSON.parse(message.slice(at + 7));
      }
      watch.heard(this);
      return end + 2;
    };
    this.stream = connect(this.port, afterHeaders(chunk));
    this.stream.write(`${head("GET", `/tables/${code}/events`, this.token)}\r\n`);
  }
}

/**
 * A started table whose first phone is also the host.
 * @param {number} port @param {number} seats @param {string} [game] @param {object} [options]
 */
export async function ourTable(port, seats, game = "trek12", options = {}) {
  const [watch, phones] = [new Watch(), Array.from({ length: seats }, () => new Phone(port))];
  const [host] = phones;
  const { code, token } = await host.post("/tables", { game, options });
  host.token = token;
  for (const [index, phone] of phones.entries()) phone.token = (await phone.post(`/tables/${code}/seats`, { name: `Player ${index + 1}` })).token;
  await host.post(`/tables/${code}/start`);
  phones.forEach((phone) => phone.listen(code, watch));
  await watch.all(phones, ({ you }) => you);

  /** A linking move if there is one, so that the score has work to do. */
  const likely = ({ choices }) => choices.find(({ move }) => move.links?.length) ?? choices[0];
  const play = (phone, decision, choice = likely(decision)) => phone.post(`/tables/${code}/moves`, { decision: decision.id, move: choice.move });
  return {
    phones,
    watch,
    play,
    roll: () => play(host, host.you.decisions.at(-1)),
    write: (index) => play(phones[index], phones[index].you.decisions[0]),
    close: () => phones.forEach(({ calls, stream }) => (calls.destroy(), stream.destroy())),
  };
}
