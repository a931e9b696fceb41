// boardgame.io with its in-memory store, and a game of Trek 12's shape with almost no rules.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** Without `ignoreStaleStateID` it drops moves that are made at the same time. @param {Function} play */
const move = (play) => ({ move: play, client: false, ignoreStaleStateID: true });

const climb = {
  name: "climb",
  disableUndo: true, // or every message would carry its undo stack
  setup: ({ ctx }) => ({
    rolls: [],
    sheets: ctx.playOrder.map(() => ({ numbers: Array(19).fill(null), ticks: [0, 0, 0, 0, 0] })),
    written: ctx.playOrder.map(() => 0),
    scores: ctx.playOrder.map(() => 0),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    roll: move(({ G, random }) => void G.rolls.push([random.Die(6) - 1, random.Die(6)])),
    write: move(({ G, playerID }, operation, circle) => {
      const sheet = G.sheets[playerID];
      if (G.written[playerID] === G.rolls.length || sheet.numbers[circle] !== null) return INVALID_MOVE;
      const [yellow, red] = G.rolls[G.written[playerID]++];
      G.scores[playerID] += sheet.numbers[circle] = yellow + red;
      sheet.ticks[operation]++;
    }),
  },
  playerView: ({ G, playerID }) => ({ rolls: G.rolls, written: G.written, scores: G.scores, sheet: G.sheets[playerID] }),
};

// `port` goes straight to `listen`, which also takes a host this way.
Server({ games: [climb], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port} Ctrl-C`));
