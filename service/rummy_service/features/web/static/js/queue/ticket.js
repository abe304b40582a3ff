// A place in the queue: asking for it, following it to a deal, and giving it up.

import { gameOf, quickTarget } from "../api/games.js";
import { asGuest, sendOnLeaving } from "../api/guest.js";
import { randomHex } from "../api/http.js";
import { matchApi, PAUSE_SECONDS } from "../api/matches.js";
import { isLeader, nudgeAlarm } from "../api/nudges.js";
import { allowing } from "../api/refusal.js";

const WAIT_SECONDS = 25;
const POLL_MS = 1000;
/** Somebody who has looked away for longer would only lose a rated match on time. */
const AWAY_MS = 120_000;

/** One set of terms for each game, so that everybody at this page can meet. */
const termsFor = (game) => ({
  ...gameOf(game).rated_terms.find(({ target }) => target === quickTarget(game)),
  pause_seconds: PAUSE_SECONDS,
});

const roomOf = (ticket, signal) =>
  matchApi(ticket.match_id, null, signal).get().catch(allowing("match_not_found"));

/** A player has one ticket, so this takes the place of one for another game. */
export async function askForTicket(game) {
  const body = { game, rated: true, options: termsFor(game) };
  try {
    return await asGuest("POST", "/tickets", { body });
  } catch (error) {
    if (error.code !== "has_a_ticket") throw error;
    await giveUp(error.params.ticket);
    return asGuest("POST", "/tickets", { body });
  }
}

/** Gives the match, if it was dealt too soon for that. */
export async function giveUp(id) {
  const path = `/tickets/${id}`;
  for (;;) {
    await asGuest("DELETE", path).catch(allowing("ticket_matched"));
    const ticket = await asGuest("GET", path);
    if (ticket.status === "waiting") continue;
    const room = ticket.match_id && (await roomOf(ticket));
    if (!room || room.hand) return room;
    // With its `seq`, so that a deal cannot overtake this and turn it into a resignation.
    await matchApi(room.id)
      .send("POST", "/resign", null, room.seq)
      .catch(allowing("stale_view", "match_over"));
  }
}

/** For a page that is closing, and cannot wait for an answer. */
export function giveUpAtOnce(ticket, room) {
  if (room) sendOnLeaving("POST", `/matches/${room.id}/resign`, { "If-Match": `"${room.seq}"` });
  sendOnLeaving("DELETE", `/tickets/${ticket.id}`);
}

/**
 * Gives the match once it is dealt, or null if the ticket ends without one. `show` is given the
 * ticket, and its room while that waits for the others to sit down.
 */
export async function followTicket(ticket, show, signal) {
  const alarm = nudgeAlarm(signal);
  let seenAt = Date.now();
  document.addEventListener("visibilitychange", () => (seenAt = Date.now()), { signal });

  async function read(wait) {
    const until = wait ? alarm.signal : signal;
    try {
      return await asGuest("GET", `/tickets/${ticket.id}`, { query: { wait }, signal: until });
    } catch (error) {
      if (!wait || error !== until.reason) throw error;
      return ticket;
    }
  }

  while (["waiting", "matched"].includes(ticket.status)) {
    if (document.hidden && Date.now() - seenAt > AWAY_MS) return giveUp(ticket.id);
    const room = ticket.match_id && (await sitDown(await roomOf(ticket, signal), signal));
    if (room?.hand) return room;
    show(ticket, room?.status === "waiting" ? room : null);
    // Only one tab may keep a connection open.
    const holds = ticket.status === "waiting" && isLeader() && !alarm.signal.aborted;
    if (!holds) await alarm.sleep(POLL_MS);
    ticket = await read(holds ? WAIT_SECONDS : null);
  }
  return null;
}

/** The room has been read, so its commitment is fixed before this entropy exists. */
async function sitDown(room, signal) {
  if (room?.status !== "waiting" || room.you !== null) return room;
  const tooLate = allowing(
    "already_seated",
    "already_started",
    "match_over",
    "match_full",
    "match_not_found",
  );
  const api = matchApi(room.id, null, signal);
  return (await api.send("POST", "/seats", { entropy: randomHex() }).catch(tooLate)) ?? room;
}
