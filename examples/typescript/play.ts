// Plays a match of each game through the generated types. ../README.md says how to run it.

import createClient from "openapi-fetch";
import type { components, paths } from "./rummy.js";

type Schemas = components["schemas"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

async function accepted<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`Refused: ${error?.code}: ${error?.detail}`);
  return data;
}

/** Draws from the stock and ends the hand if it can; the computer chooses the other steps. */
function choose(hand: Schemas["Hand"]): Schemas["MoveRequest"] {
  const wanted = hand.game === "gin" ? ["draw", "knock"] : ["draw", "open"];
  return hand.legal_moves.find((move) => wanted.includes(move.type)) ?? { type: "auto" };
}

const nobody = createClient<paths>({ baseUrl });
const guest = await accepted(nobody.POST("/v1/players", { body: { name: "TypeScript" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${guest.token}` } });

async function play(game: Schemas["NewMatch"]["game"]): Promise<void> {
  let match = await accepted(api.POST("/v1/matches", { body: { game, bots: ["easy"] } }));
  const match_id = match.id;
  while (match.turn && match.hand) {
    const path = { match_id, number: match.hand };
    if (match.turn.seat === match.you) {
      const hand = await accepted(
        api.GET("/v1/matches/{match_id}/hands/{number}", { params: { path } }),
      );
      const header = { "If-Match": `"${hand.seq}"`, "Idempotency-Key": crypto.randomUUID() };
      ({ match } = await accepted(
        api.POST("/v1/matches/{match_id}/hands/{number}/moves", {
          params: { path, header },
          body: choose(hand),
        }),
      ));
    } else {
      const query = { after: match.seq, wait: 25 };
      await accepted(api.GET("/v1/matches/{match_id}/events", { params: { path, query } }));
      match = await accepted(api.GET("/v1/matches/{match_id}", { params: { path } }));
    }
  }
  const scores = match.seats.map((seat) => seat.score).join(", ");
  console.log(`${game} ${match_id}: seat ${match.winner} won, scores [${scores}]`);
}

await play("gin");
await play("rummy");
