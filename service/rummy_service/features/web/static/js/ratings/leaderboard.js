// The leaderboard of one game, with the player's own place.

import { asGuest, myId } from "../api/guest.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { CHOICES } from "../ui/prefs.js";
import { ESTABLISHED, leaderboardLink, personLink } from "./words.js";

const PAGE = 25;
const RULE = `A player is listed after ${ESTABLISHED} rated matches, while one was in the last 30 days.`;

export async function leaderboardScreen(root, { game }, signal) {
  const read = (cursor) =>
    asGuest("GET", `/leaderboards/${game}`, { query: { limit: PAGE, cursor }, signal });
  const first = await read();
  const [rows, more] = [h("tbody"), h("div.buttons")];

  function add({ items, next }) {
    rows.append(...items.map(row));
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
      h("p.own-place", ownPlace(first.me)),
      first.items.length
        ? h("table.figures", h("thead", h("tr", heads)), rows)
        : h("p", "Nobody is listed yet."),
      more,
      h("p.muted", RULE),
    ),
  );
}

const row = ({ rank, player, rating, matches }) =>
  h(
    "tr",
    { is: { sum: player.id === myId() } },
    h("td", rank),
    h("th", { scope: "row" }, personLink(player)),
    h("td", rating),
    h("td", matches),
  );

function ownPlace(me) {
  if (!me) return "You have no rating yet. Play now gives you one.";
  if (me.rank) return `You are number ${me.rank}, with ${me.rating}.`;
  const owed = me.provisional ? ESTABLISHED - me.matches : 1;
  const matches = owed === 1 ? "one more rated match" : `${owed} more rated matches`;
  return `Your rating is ${me.rating}. Play ${matches} to be listed.`;
}
