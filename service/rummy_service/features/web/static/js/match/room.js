// A room before the deal: keeps it on show, and adds this page's entropy and presence to it.

import { myId } from "../api/guest.js";
import { randomHex } from "../api/http.js";
import { nudgeAlarm } from "../api/nudges.js";
import { allowing, Refusal } from "../api/refusal.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { guardScreen } from "../ui/slips.js";
import { followRematch } from "./rematch.js";
import { createRoomSheet } from "./room-sheet.js";
import { gameName, isEmpty, matchVerdict, seatKeptForMe, seatName } from "./words.js";

const POLL_MS = 3000;
const PRESENCE_MS = 8000;

/** An invite reads a match only until the deal. After it, asking for a seat tells late from wrong. */
export async function readAsInvitee(api, invite) {
  try {
    return await api.get("", { invite });
  } catch (error) {
    if (!invite || error.code !== "match_not_found") throw error;
    // With no entropy, which must wait until the commitment has been seen.
    const match = await api.send("POST", "/seats", { invite }).catch(allowing("match_full"));
    if (match) return match;
    const detail = "Every seat was taken before you came. Ask a player for the link for watchers.";
    throw new Refusal(409, { detail });
  }
}

/** Gives the match once it is dealt, and its last `seq` before that. */
export async function waitInRoom(root, api, first, invite) {
  const alarm = nudgeAlarm(api.signal, (id) => id === first.id);
  const draw = createRoomSheet(root, api, invite, alarm.ring);
  const tooLate = allowing("already_started", "match_over", "not_seated", "seat_empty");
  let [before, match] = [first, first];
  let seenAt = -Infinity;

  /** A chosen deal takes no entropy. */
  const hasShuffled = (seat) => (match.deal === "shuffled" ? seat.has_entropy : seat.player);

  /** What this page owes the room, if anything. */
  function duty() {
    const seat = match.seats[match.you];
    // The match has been read, so its commitment is fixed before this entropy exists.
    if (seat && !hasShuffled(seat)) return ["PUT", "/entropy", { entropy: randomHex() }];
    // A room that another client made may be waiting for its creator to deal.
    const ready = match.seats.every((other) => other.bot || hasShuffled(other));
    if (ready && !match.deal_when && match.creator === myId()) return ["POST", "/start"];
    const isDue = performance.now() - seenAt > PRESENCE_MS;
    if (!seat || match.deal_when !== "present" || document.hidden || !isDue) return null;
    seenAt = performance.now();
    return ["PUT", "/presence"];
  }

  while (match.status === "waiting") {
    tellChanges(before, match);
    before = match;
    document.title = `${isAwaited(match) ? "Waiting for you" : gameName(match)} · Rummy table`;
    const aloneWithBots = match.seats.every((seat) => seat.bot || seat.seat === match.you);
    const owed = duty();
    if (!(aloneWithBots && owed)) draw(match);
    if (!owed) await alarm.sleep(POLL_MS);
    match =
      (owed && (await api.send(...owed).catch(tooLate))) ?? (await readAsInvitee(api, invite));
  }
  if (!match.hand) await showClosed(root, api, match);
  return [match, before.seq];
}

/** A hidden tab does not count as present, so its title has to call the player back. */
const isAwaited = (match) =>
  match.deal_when === "present" &&
  match.seats[match.you]?.present === false &&
  !match.seats.some(isEmpty);

function tellChanges(before, match) {
  if (before.you !== null && match.you === null) toast("You are no longer seated in this room.");
  if (seatKeptForMe(before) && !seatKeptForMe(match) && match.you === null) {
    toast("A seat is no longer kept for you.");
  }
  for (const seat of match.seats) {
    if (isEmpty(before.seats[seat.seat]) && !isEmpty(seat)) {
      announce(`Seat ${seat.seat + 1}: ${seatName(match, seat.seat)}.`);
    }
  }
}

/** Lasts until the player leaves the screen. */
async function showClosed(root, api, match) {
  const [note, offer] = [h("p", { role: "status" }), h("div.offer-buttons")];
  const home = h("a.button", { href: "#/" }, "Back to the start");
  closeDialogs(".passing");
  guardScreen();
  fill(
    root,
    h("section.sheet.narrow", h("h1", matchVerdict(match)), note, h("div.buttons", home, offer)),
  );
  if (match.rematch_of && match.invite) await followRematch(match, note, offer, api.signal);
  await new Promise(() => {});
}
