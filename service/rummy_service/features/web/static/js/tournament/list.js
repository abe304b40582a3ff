// The guest's tournaments, and the public ones.

import { asGuest } from "../api/guest.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { tournamentLink } from "./api.js";
import { kindOf, stageOf, titleOf } from "./words.js";

function row(tournament) {
  const isCalled = Boolean(tournament.you?.match_id);
  return h(
    "li",
    h(
      "a",
      { href: tournamentLink(tournament.id) },
      h(
        "span.about",
        h("strong", h("bdi", titleOf(tournament))),
        h("span", kindOf(tournament)),
        h("small", stageOf(tournament)),
      ),
      h("span.button", { is: { primary: isCalled } }, isCalled ? "Play" : "Open"),
    ),
  );
}

async function section(title, whenEmpty, query, signal) {
  const [rows, more] = [h("ul"), h("div")];

  async function add(cursor) {
    const asked = { query: { ...query, limit: 10, cursor }, signal };
    const { items, next } = await asGuest("GET", "/tournaments", asked);
    rows.append(...items.map(row));
    fill(more, next && button("Show more", () => add(next), { is: { quiet: true } }));
  }

  await add();
  const body = rows.children.length ? [rows, more] : h("p.muted", whenEmpty);
  return h("section.sheet.narrow.matches", { "aria-label": title }, h("h2", title), body);
}

export async function tournamentsScreen(root, _, signal) {
  setHeader({ title: "Tournaments" });
  const lists = await Promise.all([
    section("My tournaments", "Those that you make or enter are listed here.", {}, signal),
    section("Open to anyone", "None just now.", { visibility: "public", status: "open" }, signal),
  ]);
  const intro = h(
    "section.sheet.narrow",
    h("h1", "Tournaments"),
    h("p", "Share one link. It draws the players, calls each to their table, and keeps the score."),
    h("a.button.primary.large", { href: "#/tournaments/new" }, "Make a tournament"),
  );
  fill(root, h("div.tournaments", intro, lists));
}
