// A list of matches, each with where it stands and a way in.

import { matchLink } from "../api/matches.js";
import { rulesInBrief } from "../match/house-rules.js";
import {
  gameName,
  invitation,
  isEmpty,
  isFree,
  matchVerdict,
  seatCalled,
  seatKeptForMe,
  terms,
  timeUntil,
} from "../match/words.js";
import { button } from "../ui/controls.js";
import { fill, h, plural } from "../ui/dom.js";

const isSeated = (match) => match.you !== null && !match.seats[match.you].resigned;

/** Whether a match cannot go on without the guest. */
export function wantsMe(match) {
  if (match.status !== "waiting") return isSeated(match) && match.turn?.seat === match.you;
  return Boolean(seatKeptForMe(match)) || (isSeated(match) && !match.seats.some(isEmpty));
}

function standing(match) {
  if (match.status === "finished") return [matchVerdict(match), "Review"];
  if (match.status === "playing") {
    const state = wantsMe(match) ? "Your turn" : `Hand ${match.hand}`;
    return [state, isSeated(match) ? "Resume" : "Watch"];
  }
  if (seatKeptForMe(match)) {
    return [invitation(match), "Answer"];
  }
  const free = match.seats.filter(isFree).length;
  if (free) return [`${plural(free, "seat")} free`, isSeated(match) ? "Enter" : "Join"];
  return [match.seats.some(isEmpty) ? "Waiting for an answer" : "Ready to deal", "Enter"];
}

function timeLimit(match) {
  if (!wantsMe(match) || !match.turn || !match.expires_at) return null;
  return h("small", `Move within ${timeUntil(match.expires_at)}, or you forfeit.`);
}

function row(match) {
  const [state, verb] = standing(match);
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
        h("small", terms(match, match.status !== "waiting")),
        match.game === "gin" &&
          match.status === "waiting" &&
          h("small", rulesInBrief(match.options)),
        timeLimit(match),
      ),
      h("span.button", { is: { primary: wantsMe(match) } }, verb),
    ),
  );
}

/**
 * Each source is a function from a cursor to a page. A refresh keeps as many pages as are shown,
 * and gives the matches. Those that want the guest come first.
 */
export function matchList(title, whenEmpty, sources) {
  const [body, tally] = [h("div"), h("span")];
  let depth = 1;

  async function read(source) {
    const pages = [await source()];
    while (pages.length < depth && pages.at(-1).next) pages.push(await source(pages.at(-1).next));
    return { items: pages.flatMap((page) => page.items), more: pages.at(-1).next };
  }

  async function refresh() {
    const found = await Promise.all(sources.map(read));
    const byId = new Map(found.flatMap(({ items }) => items).map((match) => [match.id, match]));
    const matches = [...byId.values()].sort((a, b) => wantsMe(b) - wantsMe(a));
    const list = h(
      "div",
      matches.length ? h("ul", matches.map(row)) : h("p.muted", whenEmpty),
      found.some(({ more }) => more) &&
        button("Show more", () => (depth++, refresh()), { is: { quiet: true } }),
    );
    // A tap would be lost if its row were replaced.
    if (!list.isEqualNode(body.firstChild)) fill(body, list);
    return matches;
  }

  return {
    element: h("section.sheet.matches", { "aria-label": title }, h("h2", title, tally), body),
    tally,
    refresh,
  };
}
