// Ratings in plain words, and the page's links to them.

import { queryOf } from "../api/http.js";
import { personCalled } from "../match/words.js";
import { h } from "../ui/dom.js";

/** The rated matches that a rating needs before it is listed, and how many of them are proven. */
const [ESTABLISHED, PROVEN] = [10, 5];

const IN_EARNEST = "played at least halfway against rivals who have played others too";

export const LISTING_RULE = `A player is listed after ${ESTABLISHED} rated matches, while one was in the last 30 days. ${PROVEN} of them must have been ${IN_EARNEST}.`;

/** What an unlisted rating still needs. */
export function stillNeeded({ matches, proven }) {
  const [any, earnest] = [ESTABLISHED - matches, PROVEN - proven];
  const count = Math.max(1, any, earnest);
  const more = count === 1 ? "one more rated match" : `${count} more rated matches`;
  if (earnest <= 0) return more;
  return `${more}, ${earnest < count ? `${earnest} of them ` : ""}${IN_EARNEST}`;
}

export const profileLink = (id) => `#/player/${id}`;
export const leaderboardLink = (game, around) => `#/leaderboard/${game}${queryOf({ around })}`;

export const personLink = (person) =>
  h("a", { href: profileLink(person.id) }, personCalled(person));

export const changeOf = ({ change }) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
