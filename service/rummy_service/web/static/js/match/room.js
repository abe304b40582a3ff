// A room before the deal: seats, bots and the invite. It adds this page's entropy, and then deals.

import { rename } from "../api/guest.js";
import { randomHex } from "../api/http.js";
import { matchLink } from "../api/matches.js";
import { badge } from "../table/seats.js";
import { button, form, linkField, nameField, primary, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { LEVELS } from "../ui/prefs.js";
import { gameName, matchVerdict, seatName, terms } from "./words.js";

const isEmpty = (seat) => !seat.player && !seat.bot;

/** Returns the function that shows the room after new events. */
export function createRoom(root, feed, me, invite) {
  const { api } = feed;
  const shuffled = new Set();
  // One field for the room's life, so that a newcomer's arrival does not wipe what is being typed.
  const name = nameField(me.name);
  const isHost = feed.match.creator === me.id;
  let entropySent = false;
  let dealing = false;

  /** Somebody else may have dealt first, which is no fault. */
  const unlessDealt = (sending) =>
    sending.catch((error) => {
      if (error.code !== "already_started") throw error;
    });

  async function deal() {
    dealing = true;
    await unlessDealt(api.send("POST", "/start")).finally(() => (dealing = false));
  }

  async function join(fields) {
    await rename(fields.name);
    await api.send("POST", "/seats", { invite, entropy: randomHex() });
  }

  async function leave() {
    // A rematch cannot go ahead without all of its players, so leaving one closes it.
    const closes = isHost || feed.match.rematch_of;
    await (closes ? api.send("POST", "/resign") : api.send("DELETE", `/seats/${feed.match.you}`));
    location.hash = "#/";
  }

  function seatRow(seat) {
    const { match } = feed;
    const remove = () => api.send("DELETE", `/seats/${seat.seat}`);
    const addBot = ([bot, label]) =>
      button(label, () => api.send("POST", "/seats", { bot }), {
        "aria-label": `Add a bot: ${label}`,
      });
    const isNextFree = seat === match.seats.find((other) => isEmpty(other) && !other.kept);
    const called =
      seat.seat === match.you ? `${seat.player.name} (you)` : seatName(match, seat.seat);
    return h(
      "li",
      { is: { empty: isEmpty(seat) } },
      badge(seat.seat),
      h("span.name", seat.kept ? "Kept for the last match’s player" : called),
      isHost &&
        seat.bot &&
        button("Remove", remove, { "aria-label": `Remove ${called}`, "data-key": called }),
      isHost &&
        isNextFree &&
        h("span.add-bot", h("span", "Add a bot"), Object.entries(LEVELS).map(addBot)),
    );
  }

  function draw(full) {
    const { match } = feed;
    const seated = match.you !== null;
    const mayDeal = isHost || (seated && match.rematch_of);
    const mayJoin = !seated && !full && (invite || match.invite || match.visibility === "public");
    const link = matchLink(match.id, { invite: match.invite, watch: match.watch });
    const waiting = full
      ? "Waiting for the host to deal…"
      : "The cards are dealt when every seat is taken.";
    const leaving = match.rematch_of ? "Call it off" : isHost ? "Close the room" : "Leave";
    const sheet = h(
      "section.sheet.narrow.room",
      h("h1", match.rematch_of ? "Rematch" : `${gameName(match)} room`),
      h("p.muted", `${match.visibility === "public" ? "Public" : "Private"} · ${terms(match)}`),
      h("ol.room-seats", match.seats.map(seatRow)),
      mayJoin && form(join, name, submitButton("Take a seat")),
      match.invite && !full && !match.rematch_of && linkField("Invite link", link),
      full && mayDeal ? primary("Deal", deal) : h("p.muted", waiting),
      h(
        "details",
        h("summary", "A deal that nobody can fix"),
        fairness(match, shuffled.has(match.you)),
      ),
      match.invite && button(leaving, leave, { is: { quiet: true } }),
    );
    fill(root, sheet);
  }

  return (events) => {
    const { match } = feed;
    for (const { type, data } of events) {
      if (type === "entropy_added") shuffled.add(data.seat);
      if (type === "seat_left") shuffled.delete(data.seat);
      if (type === "seat_taken") announce(`Seat ${data.seat + 1}: ${seatName(match, data.seat)}.`);
    }
    if (match.hand) return;
    if (match.status === "finished") {
      const home = h("a.button.primary", { href: "#/" }, "Back to the start");
      return fill(root, h("section.sheet.narrow", h("h1", matchVerdict(match)), home));
    }
    const full = !match.seats.some(isEmpty);
    const isCurrent = events.at(-1).seq === match.seq;
    // The match has been read, so its commitment is fixed before this entropy exists.
    if (isCurrent && match.you !== null && !shuffled.has(match.you) && !entropySent) {
      entropySent = true;
      unlessDealt(api.send("PUT", "/entropy", { entropy: randomHex() }));
    }
    const ready = full && match.seats.every((seat) => seat.bot || shuffled.has(seat.seat));
    if (isCurrent && ready && isHost && !dealing) deal();
    const aloneWithBots =
      isHost && match.seats.every((seat) => seat.bot || seat.seat === match.you);
    if (!aloneWithBots) draw(full);
  };
}

function fairness(match, added) {
  const yours = added ? "This page has since mixed in" : "When you sit down, this page mixes in";
  return h(
    "p.muted",
    "The server has committed to its secrets with the hash ",
    h("code", match.commitment),
    `. ${yours} randomness of its own, so the server cannot choose the cards.`,
  );
}
