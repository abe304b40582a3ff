// A request that the API refused, in a player's words.

import { messageText } from "./messages.js";

export const NO_SUCH_PAGE = "There is no such page. The link may have been cut short.";
export const SIGNED_OUT =
  "This browser has been signed out. To get your matches back, enter a code in Settings.";
const MOVED_ON = "Things had moved on, so nothing was done. Have another look.";

/** For refusals whose `detail` speaks to a programmer. Those of the games' rules suit as they are. */
const WORDS = {
  match_not_found: "This match is private, or the link to it is incomplete. Ask for a new link.",
  not_found: NO_SUCH_PAGE,
  hand_not_found: "This match has no such hand.",
  hand_in_play: "This hand is still being played. It can be replayed once it has ended.",
  match_quarantined: "This match is on hold, because its record needs repair.",
  match_full: "Every seat has been taken.",
  not_seated: "You have no seat at this table.",
  not_the_creator: "Only the host can do that.",
  not_your_seat: "Only the host can do that.",
  removed_from_room: "The host removed you from this room.",
  already_resigned: "You have left this match.",
  invalid_token: SIGNED_OUT,
  guests_off: "This table takes no guests. Play in your app, or enter a code that it gives you.",
  player_not_found: "There is no such player here. They may have left, or play in another app.",
  contradicts_ledger: "This log does not match the public ledger.",
  ticket_not_found: "The search has stopped. Press Play now to start another.",
  has_a_ticket: "You are already searching in another tab.",
  not_your_turn: "It is not your turn.",
  stale_view: MOVED_ON,
  overtaken: MOVED_ON,
  hand_over: MOVED_ON,
  seat_empty: MOVED_ON,
  already_seated: MOVED_ON,
};

function inWords(problem) {
  const { code, errors } = problem;
  if (code === "invalid_request") {
    return errors?.some(({ field }) => field === "name")
      ? "A name needs 1 to 40 letters, digits or signs."
      : "That was not understood. If you followed a link, it may have been cut short.";
  }
  if (code === "match_quarantined" && problem.params?.variant === "given_up") return problem.detail;
  return WORDS[code] ?? messageText(problem) ?? "The server would not do that.";
}

export class Refusal extends Error {
  constructor(status, problem) {
    super(inWords(problem));
    this.status = status;
    this.code = problem.code;
    this.params = problem.params;
  }
}

/** For `catch`: these refusals give null, and anything else is thrown on. */
export const allowing =
  (...codes) =>
  (error) => {
    if (!codes.includes(error.code)) throw error;
    return null;
  };
