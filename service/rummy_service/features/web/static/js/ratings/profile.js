// A player's profile: for each game their rating, how it has moved, and their record.

import { askToBlock } from "../account/blocks.js";
import { recoveryOffer } from "../account/recovery.js";
import { quickTarget } from "../api/games.js";
import { asGuest, myId } from "../api/guest.js";
import { openRoom } from "../api/matches.js";
import { nameOf } from "../match/words.js";
import { button } from "../ui/controls.js";
import { fill, h, svg } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { createPlot, ticksAround } from "../ui/plot.js";
import { CHOICES } from "../ui/prefs.js";
import { ownLuck } from "./luck.js";
import { leaderboardLink } from "./words.js";

const MATCHES_DRAWN = 50;
const COUNTS = {
  played: "Matches",
  won: "Won",
  resigned: "Resigned",
  hands: "Hands",
  hands_won: "Hands won",
  points: "Points",
};
const GIN_COUNTS = { gins: "Gins", undercuts: "Undercuts" };

export async function profileScreen(root, { id }, signal) {
  const get = (path, query) => asGuest("GET", `/players/${path}`, { query, signal });
  const [player, blocks] = await Promise.all([get(id), get("me/blocks")]);
  const isRival = player.name && player.id !== myId();
  const challenge = (game) =>
    openRoom({ game, players: [player.id], options: { target: quickTarget(game) } }, signal);
  const sections = await Promise.all(
    Object.entries(CHOICES.game).map(async ([game, title]) => {
      const [rating, record] = [player.ratings[game], player.records[game]];
      const changes = rating && (await get(`${id}/ratings/${game}`, { limit: MATCHES_DRAWN }));
      return h(
        "section",
        { "aria-label": title },
        h("h2", title, h("a", { href: leaderboardLink(game) }, "Leaderboard")),
        rating && [
          standing(game, player.id, rating),
          changes.items.length > 0 && history(changes.items),
        ],
        record ? counts(game, record) : h("p.muted", "No finished match yet."),
        isRival && button(`Challenge to ${title}`, () => challenge(game)),
      );
    }),
  );
  const isBlocked = blocks.items.some((other) => other.id === player.id);
  setHeader({ title: "Profile" });
  fill(
    root,
    h(
      "div.sheet.narrow.profile",
      h("h1", h("bdi", nameOf(player))),
      isRival && blocker(player, isBlocked),
      sections,
      player.id === myId() && [recoveryOffer(signal), ownLuck(signal)],
    ),
  );
}

function standing(game, id, { rating, matches, provisional, rank }) {
  const basis = `${provisional ? "provisional, " : ""}from ${matches} rated ${matches === 1 ? "match" : "matches"}`;
  const place = rank && [" · ", h("a", { href: leaderboardLink(game, id) }, `number ${rank}`)];
  return h("p.standing", h("b", rating), " ", h("span.muted", basis), place);
}

function history(newestFirst) {
  const changes = [...newestFirst].reverse();
  const values = [changes[0].before, ...changes.map(({ after }) => after)].map((at) => at.rating);
  const title = `Rating, match by match, from ${values[0]} to ${values.at(-1)}`;
  const ticks = ticksAround(values, 20);
  const plot = createPlot({ title, count: values.length, ticks, height: 100 });
  plot.element.append(
    svg("path.line.seat-0", { d: plot.through([...values.entries()]) }),
    svg("circle.seat-0", { r: 4, ...plot.at(values.length - 1, values.at(-1)) }),
  );
  return plot.element;
}

function counts(game, { people, bots }) {
  const rows = Object.entries({ ...COUNTS, ...(game === "gin" && GIN_COUNTS) }).map(
    ([key, label]) =>
      h("tr", h("th", { scope: "row" }, label), h("td", people[key]), h("td", bots[key])),
  );
  const heads = ["Against", "People", "Bots"].map((label) => h("th", { scope: "col" }, label));
  return h("table.figures", h("thead", h("tr", heads)), h("tbody", rows));
}

function blocker(player, blockedAtFirst) {
  const place = h("div.blocker");
  const block = () => void askToBlock(player, () => draw(true));
  const unblock = () =>
    asGuest("DELETE", `/players/me/blocks/${player.id}`).then(() => draw(false));

  function draw(isBlocked) {
    fill(
      place,
      button(isBlocked ? "Unblock" : "Block", isBlocked ? unblock : block, { "data-key": "block" }),
      isBlocked && h("span.muted", "You have blocked this player."),
    );
  }

  draw(blockedAtFirst);
  return place;
}
