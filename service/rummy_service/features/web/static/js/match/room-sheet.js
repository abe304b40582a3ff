// What a room shows and offers: its seats, its links, and the ways in and out.

import { askToBlock } from "../account/blocks.js";
import { myId } from "../api/guest.js";
import { randomHex } from "../api/http.js";
import { matchLink } from "../api/matches.js";
import { allowing } from "../api/refusal.js";
import { badge } from "../table/seats.js";
import { button, form, linkField, primary, submitButton } from "../ui/controls.js";
import { confirmFirst, passing } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { nameField } from "../ui/name-field.js";
import { LEVELS } from "../ui/prefs.js";
import { rulesInBrief } from "./house-rules.js";
import { decline } from "./rematch.js";
import {
  challengerOf,
  forfeitRule,
  gameName,
  invitation,
  isEmpty,
  isFree,
  nameOf,
  peopleOf,
  personCalled,
  seatKeptForMe,
  seatName,
  terms,
  together,
} from "./words.js";

const QUIET = { is: { quiet: true } };

/** Returns the function that draws the room. `refresh` asks for the room to be read again. */
export function createRoomSheet(root, api, invite, refresh) {
  // These last for the room's life, so that a newcomer does not wipe what is being typed or read.
  const name = nameField(api.signal);
  const fairness = h("p.muted");
  const details = h("details", h("summary", "A deal that you can check"), fairness);
  let match;

  const send = (...request) => api.send(...request).finally(refresh);
  const isHost = () => match.creator === myId();
  /** A rematch is everybody's. */
  const runsRoom = () => isHost() || (match.rematch_of !== null && match.you !== null);
  const ask = (...question) => void passing(confirmFirst(...question));

  async function join() {
    await name.save();
    await send("POST", "/seats", {
      invite,
      ...(match.deal === "shuffled" && { entropy: randomHex() }),
    });
  }

  function emptier(seat, called) {
    const { seq } = match;
    const empty = () => send("DELETE", `/seats/${seat.seat}`, null, seq);
    const make = (verb, act, label) =>
      button(verb, act, { "aria-label": label, "data-key": `empty ${seat.seat}` });
    if (seat.kept_for) {
      const who = personCalled(seat.kept_for);
      const free = () => ask(`Go on without ${who}?`, "Their seat is freed.", "Free it", empty);
      const mayFree = runsRoom() && seat.kept_for.id !== myId();
      return mayFree && make("Free the seat", free, `Free the seat of ${who}`);
    }
    if (!isHost() || isEmpty(seat) || seat.seat === match.you) return null;
    const remove = () => ask(`Remove ${called}?`, "Their seat is freed.", "Remove", empty);
    return make("Remove", seat.bot ? empty : remove, `Remove ${called}`);
  }

  function seatRow(seat) {
    const addBot = ([bot, label]) =>
      button(label, () => send("POST", "/seats", { bot }), { "aria-label": `Add a bot: ${label}` });
    const person = seat.player ?? seat.kept_for;
    const called =
      person?.id === myId()
        ? `${person.name} (you)`
        : seat.kept_for
          ? nameOf(seat.kept_for)
          : seatName(match, seat.seat);
    return h(
      "li",
      { is: { empty: isEmpty(seat) } },
      badge(seat.seat),
      h("span.sitter", h("span.name.wrapped", called), h("small", seatState(match, seat))),
      emptier(seat, called),
      runsRoom() &&
        seat === match.seats.find(isFree) &&
        h("span.add-bot", h("span", "Add a bot"), Object.entries(LEVELS).map(addBot)),
    );
  }

  function wayOut() {
    const home = () => (location.hash = "#/");
    // The deal may overtake this request, and it must not then resign the match.
    const close = () => send("POST", "/resign", null, match.seq);
    const bowOut = () => decline(api, match).finally(refresh);
    if (seatKeptForMe(match)) {
      const asker =
        challengerOf(match) ?? peopleOf(match).find(({ id }) => id === match.offered_by);
      const block = () => void passing(askToBlock(asker, home));
      return h(
        "div.buttons.account",
        button("Decline", bowOut),
        asker && asker.id !== myId() && button("Block", block),
      );
    }
    if (match.rematch_of) {
      if (match.you === null) return null;
      if (match.offered_by !== myId() && peopleOf(match).length > 2) {
        return button("Leave", () => bowOut().then(home), QUIET);
      }
      const callOff = () =>
        ask("Call the rematch off?", "Any of you can offer another.", "Call it off", close);
      return button("Call it off", callOff, QUIET);
    }
    if (isHost()) {
      const consequence = "Its links stop working, and anybody in it loses their seat.";
      const closeRoom = () =>
        ask("Close the room?", consequence, "Close it", () => close().then(home));
      return button("Close the room", closeRoom, QUIET);
    }
    const leave = () => send("DELETE", `/seats/${match.you}`, null, match.seq).then(home);
    return match.you !== null && button("Leave", leave, QUIET);
  }

  return (latest) => {
    if (JSON.stringify(latest) === JSON.stringify(match)) return;
    match = latest;
    const hasRoom = match.seats.some(isFree);
    const isWelcome = invite || match.invite || match.visibility === "public";
    const mayJoin = match.you === null && (seatKeptForMe(match) || (hasRoom && isWelcome));
    const { watch } = match;
    const isChallenged = seatKeptForMe(match) && challengerOf(match);
    const deal = () => send("POST", "/start").catch(allowing("already_started"));
    fill(fairness, howItIsFair(match));
    fill(
      root,
      h(
        "section.sheet.narrow.room",
        h("h1", match.rematch_of ? "Rematch" : `${gameName(match)} room`),
        h(
          "p.muted",
          `${match.visibility === "public" ? "Public" : "Private"} · ${terms(match, false)}`,
        ),
        match.game === "gin" && h("p", rulesInBrief(match.options)),
        isChallenged && h("p", h("b", `${invitation(match)}.`)),
        h("ol.room-seats", match.seats.map(seatRow)),
        mayJoin && form(join, name.element, submitButton(isChallenged ? "Accept" : "Take a seat")),
        seatKeptForMe(match) && wayOut(),
        match.you === null && !mayJoin && !isHost() && h("p", whyWatching(match, isWelcome)),
        h("p.muted", waitingFor(match), " ", forfeitRule(match)),
        runsRoom() && !match.seats.some(isEmpty) && primary("Deal", deal),
        match.invite &&
          hasRoom &&
          linkField("Invite link", matchLink(match.id, { invite: match.invite, watch })),
        watch && linkField("Link for watchers", matchLink(match.id, { watch })),
        match.deal === "shuffled" && details,
        !seatKeptForMe(match) && wayOut(),
      ),
    );
  };
}

const isAway = (match, seat) =>
  seat.player &&
  ((match.deal === "shuffled" && !seat.has_entropy) ||
    (match.deal_when === "present" && !seat.present));

function seatState(match, seat) {
  if (seat.kept_for) return "has yet to answer";
  if (isEmpty(seat)) {
    return seat.was_kept_for && `was kept for ${personCalled(seat.was_kept_for, "you")}`;
  }
  const answer =
    match.rematch_of && (seat.player?.id === match.offered_by ? "offered" : "accepted");
  const away = seat.seat !== match.you && isAway(match, seat) && "away";
  return seat.player && [answer, away].filter(Boolean).join(" · ");
}

function whyWatching(match, isWelcome) {
  return isWelcome ? "Every seat is taken or kept, so you are watching." : "You are watching.";
}

function waitingFor(match) {
  if (match.seats.some(isEmpty)) {
    return match.deal_when === "present"
      ? "The cards are dealt when every seat is taken and everybody is here."
      : "The cards are dealt when every seat is taken.";
  }
  const away = match.seats.filter((seat) => isAway(match, seat));
  return match.deal_when && away.length
    ? `Waiting for ${together(away.map((seat) => personCalled(seat.player, "you")))} to come.`
    : "Waiting for the host to deal.";
}

function howItIsFair(match) {
  const added = match.seats[match.you]?.has_entropy;
  const yours = added
    ? "Your device has since mixed in"
    : "When you sit down, your device mixes in";
  return [
    "The server has committed to its secrets with the hash ",
    h("code", match.commitment),
    `. ${yours} randomness of its own, so the server alone cannot choose the cards. After each hand, that device checks the deal.`,
  ];
}
