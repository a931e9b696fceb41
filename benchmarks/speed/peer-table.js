// Phones at boardgame.io: bare WebSockets that parse each message, and run none of its client.
import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import { Watch } from "./watch.js";

/** Has the shape of `ourTable`. */
export async function peerTable(port, seats) {
  const [match, watch] = [randomUUID(), new Watch()];
  const phones = [];
  for (let index = 0; index < seats; index++) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
    const emit = (...event) => socket.send(`42/climb,${JSON.stringify(event)}`);
    const phone = { socket, state: null, stateID: 0 };
    phone.play = (type, ...args) => emit("update", { type: "MAKE_MOVE", payload: { type, args, playerID: `${index}` } }, phone.stateID, match, `${index}`);
    socket.on("message", (data) => {
      const text = data.toString();
      if (text === "2") return socket.send("3");
      if (text[0] === "0") return socket.send("40/climb,");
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
    close: () => phones.forEach(({ socket }) => socket.terminate()),
  };
}
