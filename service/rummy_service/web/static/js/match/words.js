// Matches, seats and moves in plain words.

import { written } from "../cards/names.js";
import { plural } from "../ui/dom.js";
import { CHOICES, LEVELS } from "../ui/prefs.js";

export const gameName = (match) => CHOICES.game[match.game];

export function seatName(match, number) {
  const { player, bot } = match.seats[number];
  if (bot) {
    return `${LEVELS[bot]} bot${match.seats.length > 2 || !match.seats.some((seat) => seat.player) ? ` ${number + 1}` : ""}`;
  }
  if (number === match.you) return "You";
  return player ? (player.name ?? "A former guest") : "Empty seat";
}

/** "You win", but "Easy bot wins". */
export function seatDoes(match, number, verb) {
  const isYou = number === match.you && !match.seats[number].bot;
  return `${isolated(seatName(match, number), match.seats[number])} ${verb}${isYou ? "" : "s"}`;
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
const isolated = (name, seat) =>
  seat.player && /[^ -~]/.test(name) ? `\u2068${name}\u2069` : name;

export const seatCalled = (match, number) => isolated(seatName(match, number), match.seats[number]);

/** The API counts seats from 0; a player knows them by name. */
export const withNames = (text, match) =>
  text.replace(/\b[Ss]eat (\d)\b/g, (_, number) =>
    seatCalled(match, Number(number)).replace(/^You$/, "you"),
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

export function terms({ options }) {
  return [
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
  const deed = {
    draw: () => "drew from the stock",
    take: () => `took the ${name(card)}`,
    put_back: () => `put the ${name(card)} back`,
    discard: () => `discarded the ${name(move.card)}`,
    knock: () => `knocked with the ${name(move.card)}`,
    open: () => `opened with ${move.melds.map((meld) => listed(meld, name)).join(" and ")}`,
    meld: () => `melded ${listed(move.cards, name)}`,
    lay_off: () => `laid off the ${name(move.card)}`,
    swap_joker: () => `swapped the ${name(move.card)} for a joker`,
  }[move.type];
  return `${seatCalled(match, seat)} ${deed?.() ?? "moved"}${by === "clock" ? " (out of time)" : ""}.`;
}

/** A move as advice. */
export function moveAdvice(move) {
  return {
    draw: () => "Draw from the stock",
    take: () => "Take from the pile",
    put_back: () => "Put the card back",
    discard: () => `Discard the ${written(move.card)}`,
    knock: () => `Knock with the ${written(move.card)}`,
    open: () => "Open as shown",
    meld: () => `Meld ${listed(move.cards, written)}`,
    lay_off: () => `Lay off the ${written(move.card)}`,
    swap_joker: () => `Swap the ${written(move.card)} for a joker`,
  }[move.type]();
}

export const OUTCOMES = {
  gin: "Gin!",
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
  const name = match.seats[seat].player?.name ?? "A former guest";
  const who = seat === match.you ? "You" : isolated(name, match.seats[seat]);
  const deed =
    { clock: "ran out of time too often", idle: "stayed away too long" }[by] ?? "resigned";
  return `${who} ${deed}${bot ? "; a bot takes the seat" : ""}.`;
}

export function matchVerdict(match) {
  if (match.winner !== null) {
    return `${seatDoes(match, match.winner, "win")} ${match.reason === "resigned" ? "by resignation" : "the match"}`;
  }
  const reasons = {
    hand_limit: "A drawn match",
    deserted: "Everybody left",
    expired: "The room expired",
  };
  return reasons[match.reason] ?? (match.hand ? "The match was cancelled" : "The room was closed");
}
