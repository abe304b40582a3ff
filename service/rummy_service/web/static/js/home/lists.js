// A list of matches, each with where it stands and a way in.

import { matchLink } from "../api/matches.js";
import { gameName, matchVerdict, seatCalled, terms } from "../match/words.js";
import { button } from "../ui/controls.js";
import { fill, h, plural } from "../ui/dom.js";

function standing(match) {
  const free = match.seats.filter((seat) => !seat.player && !seat.bot).length;
  const seated = match.you !== null && !match.seats[match.you].resigned;
  if (match.status === "finished") return [matchVerdict(match), "Review"];
  if (match.status === "waiting") {
    return [
      free ? `${plural(free, "seat")} free` : "Ready to deal",
      seated || !free ? "Enter" : "Join",
    ];
  }
  const yours = seated && match.turn?.seat === match.you;
  return [yours ? "Your turn" : `Hand ${match.hand}`, seated ? "Resume" : "Watch", yours];
}

function row(match) {
  const [state, verb, urgent] = standing(match);
  const names = match.seats
    .filter((seat) => seat.player || seat.bot)
    .map(({ seat, score }) => seatCalled(match, seat) + (match.hand ? ` ${score}` : ""));
  return h(
    "li",
    h(
      "a",
      { href: matchLink(match.id), "data-key": match.id },
      h(
        "span.about",
        h("strong", `${gameName(match)} · ${state}`),
        h("span", names.join(" · ")),
        h("small", terms(match)),
      ),
      h("span.button", { is: { primary: urgent } }, verb),
    ),
  );
}

/** Each source is a function from a cursor to a page. A refresh keeps as many pages as are shown. */
export function matchList(title, whenEmpty, sources) {
  const body = h("div");
  let depth = 1;

  async function read(source) {
    const pages = [await source()];
    while (pages.length < depth && pages.at(-1).next) pages.push(await source(pages.at(-1).next));
    return { items: pages.flatMap((page) => page.items), more: pages.at(-1).next };
  }

  let shown;
  async function refresh() {
    const found = await Promise.all(sources.map(read));
    if (shown === (shown = JSON.stringify(found))) return;
    const matches = found.flatMap(({ items }) => items);
    fill(
      body,
      matches.length ? h("ul", matches.map(row)) : h("p.muted", whenEmpty),
      found.some(({ more }) => more) &&
        button("Show more", () => (depth++, refresh()), { is: { quiet: true } }),
    );
  }

  return {
    element: h("section.sheet.matches", { "aria-label": title }, h("h2", title), body),
    refresh,
  };
}
