// Ratings in plain words, and the page's links to them.

import { personCalled } from "../match/words.js";
import { h } from "../ui/dom.js";

/** The rated matches that a rating needs before it is listed. */
export const ESTABLISHED = 10;

export const profileLink = (id) => `#/player/${id}`;
export const leaderboardLink = (game) => `#/leaderboard/${game}`;

export const personLink = (person) =>
  h("a", { href: profileLink(person.id) }, personCalled(person));

export const changeOf = ({ change }) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
