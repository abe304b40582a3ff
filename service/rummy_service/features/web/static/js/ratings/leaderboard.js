// The leaderboard of one game, from the top or around a player, with the player's own place.

import { asGuest, myId } from "../api/guest.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { CHOICES } from "../ui/prefs.js";
import { leaderboardLink, LISTING_RULE, personLink, stillNeeded } from "./words.js";

const PAGE = 25;

export async function leaderboardScreen(root, { game, around }, signal) {
  const read = (cursor) =>
    asGuest("GET", `/leaderboards/${game}`, { query: { limit: PAGE, cursor, around }, signal });
  const first = await read();
  const [rows, more] = [h("tbody"), h("div.buttons")];

  function add({ items, next }) {
    rows.append(...items.map((entry) => row(entry, around)));
    fill(more, next && button("Show more", async () => add(await read(next))));
  }

  const games = Object.entries(CHOICES.game).map(([other, label]) =>
    h(
      "a.button",
      { href: leaderboardLink(other), "aria-current": other === game && "page" },
      label,
    ),
  );
  const heads = ["Rank", "Player", "Rating", "Matches"].map((label) =>
    h("th", { scope: "col" }, label),
  );
  add(first);
  setHeader({ title: "Leaderboard", game });
  fill(
    root,
    h(
      "section.sheet.narrow.leaderboard",
      h("h1.unseen", `${CHOICES.game[game]} leaderboard`),
      h("nav.buttons", { "aria-label": "Game" }, games),
      h("p.own-place", ownPlace(game, first)),
      around && h("a.button", { href: leaderboardLink(game) }, "From the top"),
      first.items.length
        ? h("table.figures", h("thead", h("tr", heads)), rows)
        : h("p", around ? "Nobody is listed here." : "Nobody is listed yet."),
      more,
      h("p.muted", LISTING_RULE),
    ),
  );
}

const row = ({ rank, player, rating, matches }, around) =>
  h(
    "tr",
    { is: { sum: [myId(), around].includes(player.id) } },
    h("td", rank),
    h("th", { scope: "row" }, personLink(player)),
    h("td", rating),
    h("td", matches),
  );

function ownPlace(game, { me, items }) {
  if (!me) return "You have no rating yet. Play now gives you one.";
  if (!me.rank) return `Your rating is ${me.rating}. To be listed, you need ${stillNeeded(me)}.`;
  const place = `number ${me.rank}`;
  const isShown = items.some(({ player }) => player.id === myId());
  const link = h("a", { href: leaderboardLink(game, myId()) }, place);
  return ["You are ", isShown ? place : link, `, with ${me.rating}.`];
}
