// The offer of a rematch, as each player of an ended match sees it.

import { myId } from "../api/guest.js";
import { randomHex } from "../api/http.js";
import { matchApi, matchLink } from "../api/matches.js";
import { nudgeAlarm } from "../api/nudges.js";
import { allowing } from "../api/refusal.js";
import { button, primary } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { guardScreen } from "../ui/slips.js";
import { challengerOf, matchVerdict, offerOf, peopleOf, seatKeptForMe } from "./words.js";

const POLL_MS = 10_000;

/** Of two people, one who declines ends the match. Of more, the others may play on. */
export function decline(api, room) {
  // A seat in an app's match is not its player's to free.
  return peopleOf(room).length > 2 && (room.rematch_of || challengerOf(room))
    ? api.send("DELETE", `/seats/${room.you ?? seatKeptForMe(room).seat}`, null, room.seq)
    : api.send("POST", "/resign", null, room.seq);
}

/** Keeps `note` and `buttons` true to the last of the rematches that followed `match`. */
export async function followRematch(match, note, buttons, signal) {
  const apiOf = ({ id }) => matchApi(id, null, signal);
  const enter = ({ id }) => (location.hash = matchLink(id));
  const alarm = nudgeAlarm(signal);
  let latest = match;

  /** Null if the others have gone on in a room that this player may not read. */
  async function readLatest() {
    let room = await apiOf(latest).get().catch(allowing("match_not_found"));
    while (room?.rematch) {
      room = await apiOf({ id: room.rematch }).get().catch(allowing("match_not_found"));
    }
    latest = room ?? latest;
    return room;
  }

  async function offer() {
    const room = await readLatest();
    if (room?.status !== "finished") return room ? enter(room) : alarm.ring();
    return enter(await apiOf(room).send("POST", "/rematch"));
  }

  async function accept(room) {
    await apiOf(room).send("POST", "/seats", { entropy: randomHex() }).finally(alarm.ring);
    enter(room);
  }

  function standing(room) {
    if (!room || !(room.invite || room.id === match.id)) {
      return ["The others went on to a rematch without you."];
    }
    const goTo = h("a.button.primary", { href: matchLink(room.id) }, "Go to the rematch");
    if (room.status === "playing") return ["The rematch is being played.", goTo];
    if (room.status === "finished") {
      if (room.hand) return ["", primary("Rematch", offer)];
      return [room.id === match.id ? "" : `${matchVerdict(room)}.`, primary("Offer again", offer)];
    }
    if (seatKeptForMe(room)) {
      return [
        `${offerOf(room)}.`,
        button("Decline", () => decline(apiOf(room), room).finally(alarm.ring)),
        primary("Join the rematch", () => accept(room)),
      ];
    }
    const isLeftOut = room.you === null && room.seats.some((s) => s.was_kept_for?.id === myId());
    return [isLeftOut ? "The rematch goes on without you." : `${offerOf(room)}.`, goTo];
  }

  let shown;
  for (let room = match.rematch ? await readLatest() : match; ; room = await readLatest()) {
    const [words, ...controls] = standing(room);
    const drawn = [words, room?.id, room?.seq, ...controls.map((made) => made.textContent)].join();
    if (drawn !== shown) {
      if (shown) guardScreen();
      note.textContent = words;
      fill(buttons, controls);
    }
    shown = drawn;
    await alarm.sleep(POLL_MS);
  }
}
