// Matches, seats and moves in plain words.

import { myId } from "../api/guest.js";
import { serverNow } from "../api/http.js";
import { messageText } from "../api/messages.js";
import { written } from "../cards/names.js";
import { plural } from "../ui/dom.js";
import { CHOICES, LEVELS } from "../ui/prefs.js";
import { presetOf } from "./house-rules.js";

const MOST_MISSED_TURNS = 3;
const WARNING_MS = 6 * 3_600_000;

export const gameName = (match) => CHOICES.game[match.game];

export const isEmpty = (seat) => !seat.player && !seat.bot;
export const isFree = (seat) => isEmpty(seat) && !seat.kept;
export const seatKeptForMe = (match) => match.seats.find((seat) => seat.kept_for?.id === myId());
/** Those who are seated, or for whom a seat is kept. */
export const peopleOf = (match) =>
  match.seats.map((seat) => seat.player ?? seat.kept_for).filter(Boolean);

export const together = (names) => new Intl.ListFormat("en-GB").format(names);

/** A program is never passed off as a person. */
export const nameOf = ({ name, program }) =>
  `${name ?? "A former guest"}${program ? " (program)" : ""}`;

export function seatName(match, number) {
  const { player, bot } = match.seats[number];
  if (bot && player) return `${player.name ?? "A former guest"} (bot)`;
  if (bot) {
    return `${LEVELS[bot]} bot${match.seats.length > 2 || !match.seats.some((seat) => seat.player) ? ` ${number + 1}` : ""}`;
  }
  if (number === match.you) return "You";
  return player ? nameOf(player) : "Empty seat";
}

/** "You win", but "Easy bot wins". */
export function seatDoes(match, number, verb) {
  const isYou = number === match.you && !match.seats[number].bot;
  return `${seatCalled(match, number)} ${verb}${isYou ? "" : "s"}`;
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
const isolated = (name) => (/[^ -~]/.test(name) ? `\u2068${name}\u2069` : name);

export const seatCalled = (match, number) => isolated(seatName(match, number));

export const personCalled = (person, you = "You") =>
  person.id === myId() ? you : isolated(nameOf(person));

/** A hint or a score line, with each seat called by its name. */
export const said = (match, message) =>
  messageText(message, (seat) =>
    seat === match.you && !match.seats[seat].bot ? "you" : seatCalled(match, seat),
  );

export function duration(seconds) {
  const [size, unit] = [
    [86_400, "day"],
    [3600, "hour"],
    [60, "minute"],
    [1, "second"],
  ].find(([length]) => seconds % length === 0);
  return plural(seconds / size, unit);
}

/** Roughly how long there is until a time. */
export function timeUntil(time) {
  const seconds = Math.max(60, (Date.parse(time) - serverNow()) / 1000);
  const unit = [86_400, 3600].find((length) => seconds >= 1.5 * length) ?? 60;
  return plural(Math.round(seconds / unit), { 86_400: "day", 3600: "hour", 60: "minute" }[unit]);
}

/** How a seat can be lost without resigning. */
export function forfeitRule(match) {
  if (match.options.turn_seconds) {
    return `The computer finishes a turn that runs out of time, and ${MOST_MISSED_TURNS} in a row forfeit the seat.`;
  }
  if (!match.turn || !match.expires_at) return "";
  const who = seatCalled(match, match.turn.seat);
  return `${who} must move within ${timeUntil(match.expires_at)}, or forfeit the seat.`;
}

/** Said only when the player's own seat is at risk. */
export function forfeitWarning(match) {
  const seat = match.seats[match.you];
  if (!seat || seat.resigned || !match.turn) return "";
  if (seat.missed_turns) {
    const left = MOST_MISSED_TURNS - seat.missed_turns;
    const when = left === 1 ? "once more" : `${left} more times in a row`;
    return `You ran out of time. If you do ${when}, you forfeit.`;
  }
  const isSoon = Date.parse(match.expires_at) - serverNow() < WARNING_MS;
  return match.turn.seat === match.you && isSoon ? forfeitRule(match) : "";
}

/** `namesRules` is false where the rules are spelt out beside it. */
export function terms({ options, rated, counted, deal }, namesRules = true) {
  const preset = presetOf(options);
  return [
    deal && deal !== "shuffled" && "chosen deal",
    rated && (counted === false ? "not counted" : "rated"),
    namesRules && preset !== "Standard" && `${preset} rules`,
    options.target ? `to ${options.target}` : "one hand",
    options.opening && `opening ${options.opening}`,
    options.turn_seconds && `${duration(options.turn_seconds)} a turn`,
    options.assist === false && "no hints",
  ]
    .filter(Boolean)
    .join(" · ");
}

const listed = (cards, name) => cards.map(name).join(" ");

/** A view's `last_move` as a sentence; `name` writes or speaks a card. */
export function moveReport(match, { seat, move, card }, by, name = written) {
  const picked = card ? `the ${name(card)}` : "the top card";
  const deed = {
    draw: () => "drew from the stock",
    take: () => `took ${picked}`,
    pass: () => "passed the upcard",
    big_gin: () => "went big gin",
    put_back: () => `put ${picked} back`,
    discard: () => `discarded the ${name(move.card)}`,
    knock: () => `knocked with the ${name(move.card)}`,
    open: () => `opened with ${move.melds.map((meld) => listed(meld, name)).join(" and ")}`,
    meld: () => `melded ${listed(move.cards, name)}`,
    lay_off: () => `laid off the ${name(move.card)}`,
    swap_joker: () => `swapped the ${name(move.card)} for a joker`,
  }[move.type];
  const did = deed?.() ?? "moved";
  if (by === "auto" && seat === match.you) return `Auto ${did} for you.`;
  // A bot may hold the seat by now.
  const { player } = match.seats[seat];
  const who = by && by !== "bot" && player ? personCalled(player) : seatCalled(match, seat);
  return `${who} ${did}${by === "clock" ? " (out of time)" : ""}.`;
}

/** A move as advice. */
export function moveAdvice(move) {
  return {
    draw: () => "Draw from the stock",
    take: () => "Take from the pile",
    pass: () => "Pass",
    big_gin: () => "Go big gin",
    put_back: () => "Put the card back",
    discard: () => `Discard the ${written(move.card)}`,
    knock: () => `Knock with the ${written(move.card)}`,
    open: () => "Open as shown",
    meld: () => `Meld ${listed(move.cards, written)}`,
    lay_off: () => `Lay off the ${written(move.card)}`,
    swap_joker: () => `Swap the ${written(move.card)} for a joker`,
  }[move.type]();
}

export const RESHUFFLED = "The pile was shuffled into a new stock.";

export const OUTCOMES = {
  gin: "Gin!",
  big_gin: "Big gin!",
  knock: "Knock",
  undercut: "Undercut!",
  out: "Out!",
  hand_rummy: "Hand Rummy!",
  lightest: "Lightest hand",
  dead: "Dead hand",
  abandoned: "Hand abandoned",
};

export const handVerdict = (match, { winner, points }) =>
  winner === null
    ? "Nobody scores."
    : `${seatDoes(match, winner, "score")} ${plural(points, "point")}.`;

export const handSummary = (match, result) =>
  `${(OUTCOMES[result.outcome] ?? "Hand over").replace(/\w$/, "$&.")} ${handVerdict(match, result)}`;

/** A `seat_resigned` event. A bot may hold the seat by now, so it is the person who is named. */
export function resignation(match, { seat, by, bot }) {
  const deed =
    { clock: "ran out of time too often", idle: "stayed away too long" }[by] ?? "resigned";
  return `${personCalled(match.seats[seat].player)} ${deed}${bot ? "; a bot takes the seat" : ""}.`;
}

/** The resignation that ended a match, if one did, in the form of its event. */
export function lastResignation(match) {
  const seat = match.seats.find((other) => other.resigned && !other.bot);
  return seat && { seat: seat.seat, by: seat.resigned_by };
}

export function offerOf(room) {
  const offerer = peopleOf(room).find((person) => person.id === room.offered_by);
  if (!offerer) return "A rematch is on offer";
  return `${personCalled(offerer)} ${offerer.id === myId() ? "have offered" : "offers"} a rematch`;
}

/** The person who opened a room and sits in it, unless it is a rematch. */
export const challengerOf = (room) =>
  room.rematch_of ? null : room.seats.find((seat) => seat.player?.id === room.creator)?.player;

/** For one whose seat is kept. */
export function invitation(room) {
  if (room.rematch_of) return offerOf(room);
  const challenger = challengerOf(room);
  return challenger ? `${personCalled(challenger)} challenges you` : "A seat is kept for you";
}

/** A seat that its player gave up has a `declined_by` too, but the room went on without them. */
const decliners = (room) =>
  room.seats
    .filter(
      (seat) => seat.declined_by && seat.declined_by.id === (seat.player ?? seat.kept_for)?.id,
    )
    .map((seat) => seat.declined_by);

function whoDeclined(room) {
  const [person] = decliners(room);
  const isOfTwo = room.seats.filter((seat) => !seat.bot).length === 2;
  return person && isOfTwo && person.id !== room.creator && challengerOf(room)
    ? `${personCalled(person)} declined the challenge`
    : "The room was closed";
}

function whoCalledOff(room) {
  const people = decliners(room);
  const offerer = people.find((person) => person.id === room.offered_by);
  if (offerer) return `${personCalled(offerer)} withdrew the rematch`;
  if (!people.length) return "The rematch was called off";
  const names = people.map((person, i) => personCalled(person, i ? "you" : "You"));
  return `${together(names)} declined the rematch`;
}

export function matchVerdict(match) {
  if (match.winner !== null) {
    const gaveUp = match.reason === "resigned" && lastResignation(match);
    const how = gaveUp && ({ clock: "on time", idle: "by forfeit" }[gaveUp.by] ?? "by resignation");
    return `${seatDoes(match, match.winner, "win")} ${how || "the match"}`;
  }
  const reasons = {
    hand_limit: "A drawn match",
    deserted: "Everybody left",
    expired: match.rematch_of ? "The rematch was not taken up" : "The room expired",
  };
  const cancelled = {
    app: "The app cancelled the match",
    operator: "The operator cancelled the match",
    restore: "The match was lost in a restore of the server",
  }[match.cancelled_by];
  if (cancelled) return cancelled;
  if (match.hand) return reasons[match.reason] ?? "The match was cancelled";
  return reasons[match.reason] ?? (match.rematch_of ? whoCalledOff(match) : whoDeclined(match));
}
