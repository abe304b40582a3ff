// The line of a hand's result that leads to the player's costliest move.

import { replayLink } from "../api/matches.js";
import { fill, h } from "../ui/dom.js";

/** The line has its height from the start, so that no button moves when the review comes. */
export function biggestMistake({ api, match, hand }) {
  // A bot that has taken the seat over may have made the mistake.
  if (match.you === null || match.seats[match.you].bot) return null;
  const line = h("div.afterword");
  api.get(`/hands/${hand.number}/review`).then(({ decisions, seats }) => {
    const worst = decisions.find(({ seq }) => seq === seats[match.you].biggest_mistake);
    if (worst) {
      const keys = { at: worst.seq, watch: match.watch ?? api.watch };
      const href = replayLink(match.id, hand.number, keys);
      fill(line, h("a", { href }, "See your biggest mistake"));
    } else if (decisions.some(({ seat }) => seat === match.you)) {
      fill(line, "You made no mistake in this hand.");
    }
  });
  return line;
}
