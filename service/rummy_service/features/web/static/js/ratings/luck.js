// A player's own luck: how their deals and draws compare with chance.

import { asGuest } from "../api/guest.js";
import { replayLink } from "../api/matches.js";
import { fill, h } from "../ui/dom.js";
import { CHOICES } from "../ui/prefs.js";

/** It can take seconds to work out, so it is filled in later, below all else. */
export function ownLuck(signal) {
  const body = h("div.luck", h("p.muted", "Counting your cards…"));
  asGuest("GET", "/players/me/luck", { signal }).then(({ games }) => {
    const told = games.map(({ game, signals }) => [
      h("h3", CHOICES.game[game]),
      signals.map(finding),
    ]);
    fill(body, told.length ? told : h("p.muted", "Finish a match to see how your cards fell."));
  });
  return h("section", { "aria-label": "Your luck" }, h("h2", "Your luck"), body);
}

function finding({ text, hands }) {
  const links = hands.map(({ match_id: id, hand }, place) => [
    " ",
    h("a", { href: replayLink(id, hand) }, `Example ${place + 1}`),
  ]);
  return h("p", text, links);
}
