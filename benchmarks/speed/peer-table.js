// Phones at boardgame.io: bare WebSockets that parse each message, and run none of its client.
import { randomUUID } from "node:crypto";
import { afterHeaders, connect } from "./socket.js";
import { Watch } from "./watch.js";

const HANDSHAKE = [
  "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1",
  ...["Host: 127.0.0.1", "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"],
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}\r\n\r\n`,
].join("\r\n");

/**
 * Whole text frames only, which is all that the peer sends. A mask of zeros leaves ours as they are.
 * @param {number} port @param {(text: string) => void} heard
 */
function webSocket(port, heard) {
  const frame = (bytes) => {
    const short = bytes[1];
    const start = short < 126 ? 2 : short === 126 ? 4 : 10;
    if (bytes.length < start) return 0;
    const end = start + (short < 126 ? short : short === 126 ? bytes.readUInt16BE(2) : bytes.readUInt32BE(6));
    if (bytes.length < end) return 0;
    heard(bytes.toString("utf8", start, end));
    return end;
  };
  const socket = connect(port, afterHeaders(frame));
  socket.write(HANDSHAKE);
  const send = (text) => {
    const length = text.length < 126 ? [128 + text.length] : [128 + 126, text.length >> 8, text.length & 255];
    socket.write(String.fromCharCode(0x81, ...length, 0, 0, 0, 0) + text, "latin1");
  };
  return { send, close: () => socket.destroy() };
}

/** Has the shape of `ourTable`. @param {number} port @param {number} seats */
export async function peerTable(port, seats) {
  const [match, watch] = [randomUUID(), new Watch()];
  const phones = [];
  for (let index = 0; index < seats; index++) {
    const emit = (...event) => phone.socket.send(`42/climb,${JSON.stringify(event)}`);
    const phone = { state: null, stateID: 0 };
    phone.play = (type, ...args) => emit("update", { type: "MAKE_MOVE", payload: { type, args, playerID: `${index}` } }, phone.stateID, match, `${index}`);
    phone.socket = webSocket(port, (text) => {
      if (text === "2") return phone.socket.send("3");
      if (text[0] === "0") return phone.socket.send("40/climb,");
      if (text.startsWith("40")) return emit("sync", match, `${index}`, undefined, seats);
      const [kind, , body] = JSON.parse(text.slice("42/climb,".length));
      const state = { sync: body.state, update: body }[kind];
      if (!state) return;
      [phone.state, phone.stateID] = [state.G, state._stateID];
      watch.heard(phone);
    });
    phones.push(phone);
    await watch.all([phone], ({ state }) => state);
  }
  return {
    phones,
    watch,
    roll: async () => phones[0].play("roll"),
    write: async (index) => phones[index].play("write", phones[index].state.written[index] % 5, phones[index].state.written[index]),
    close: () => phones.forEach(({ socket }) => socket.close()),
  };
}
