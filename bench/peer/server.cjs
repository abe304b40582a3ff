// boardgame.io on PostgreSQL, with a game that does next to nothing: two moves a turn, as in Gin.
const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");

const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 2, maxMoves: 2 },
  disableUndo: true,
};

// Its defaults would print every query, and allow half as many connections as the service has.
const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });

Server({ games: [game], db, origins: [Origins.LOCALHOST] }).run({
  port: { port: Number(process.env.PORT), host: "127.0.0.1" },
});
