// The screen of one tournament: keeps it on show, and takes its player to their seat.

import { randomHex } from "../api/http.js";
import { matchApi, matchLink } from "../api/matches.js";
import { nudgeAlarm } from "../api/nudges.js";
import { allowing } from "../api/refusal.js";
import { chime } from "../table/call.js";
import { tickClocks } from "../table/seats.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { guardScreen } from "../ui/slips.js";
import { tournamentApi } from "./api.js";
import { createBoard } from "./board.js";
import { expectCalls } from "./calls.js";
import { createDesk } from "./desk.js";
import { titleOf } from "./words.js";

/** Longer in a large tournament, where each look costs more and more are looking. */
const pollMs = ({ entrants }) => Math.max(2000, 15 * entrants);

export async function tournamentScreen(root, { id, invite }, signal) {
  const api = tournamentApi(id, invite, signal);
  const alarm = nudgeAlarm(signal);
  const [desk, board] = [createDesk(api, alarm.ring), createBoard()];
  const page = h("div.tournament", desk.element, board.element, desk.footer);
  const rounds = [];
  let tournament, standings, awaited;

  async function read() {
    const latest = await api.get();
    if (latest.seq === tournament?.seq) return;
    const reread = async (_, index) => {
      // A restore can undo a round that was complete, and so takes the log back.
      const isSettled = latest.seq > tournament?.seq && rounds[index]?.every((each) => each.result);
      return isSettled ? rounds[index] : api.all(`/rounds/${index + 1}`);
    };
    const found = await Promise.all([
      api.all("/standings"),
      ...Array.from({ length: latest.round }, reread),
    ]);
    tournament = latest;
    standings = found.shift();
    rounds.splice(0, Infinity, ...found);
  }

  /** The player's match, once they have been seated in it if they are here to play. */
  async function sitDown() {
    const matchId = tournament.you?.match_id;
    if (!matchId) return null;
    const table = matchApi(matchId, null, signal);
    const match = await table.get();
    if (match.status === "waiting") {
      if (awaited !== matchId && document.hidden) chime();
      awaited = matchId;
    }
    if (match.status !== "waiting" || match.you !== null || document.hidden) return match;
    // The match has been read, so its commitment is fixed before this entropy exists.
    const seated = table.send("POST", "/seats", { entropy: randomHex() });
    return (await seated.catch(allowing("match_over", "already_seated"))) ?? table.get();
  }

  const ticking = setInterval(() => tickClocks(page), 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  document.addEventListener("visibilitychange", alarm.ring, { signal });
  for (;;) {
    await read();
    expectCalls(tournament);
    const match = await sitDown();
    if (match?.status === "playing" && match.id === awaited) {
      guardScreen();
      return location.assign(matchLink(match.id));
    }
    const people = new Map(standings.map(({ player }) => [player.id, player]));
    desk.show({ tournament, standings, rounds, people, match });
    board.show({ tournament, standings, rounds, people });
    tickClocks(page);
    if (!page.isConnected) {
      const { game, options } = tournament;
      const back = { href: "#/tournaments", label: "Tournaments" };
      setHeader({ title: "Tournament", game, options, back });
      fill(root, page);
    }
    const isCalled = match?.status === "waiting" && match.you === null;
    document.title = `${isCalled ? "Your table is ready" : titleOf(tournament)} · Rummy table`;
    if (!["open", "playing"].includes(tournament.status)) return;
    await alarm.sleep(pollMs(tournament));
  }
}
