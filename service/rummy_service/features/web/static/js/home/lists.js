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
import { isNewResult, isSeated, wantsMe } from "./my-matches.js";

const ROWS = 3;
const MORE_ROWS = 10;

const isNews = (match) => wantsMe(match) || isNewResult(match);

function standing(match) {
  if (match.status === "finished") {
    return [matchVerdict(match), isNewResult(match) ? "Result" : match.hand ? "Review" : "Open"];
  }
  if (match.status === "playing") {
    const state = wantsMe(match) ? "Your turn" : `${seatCalled(match, match.turn.seat)} to play`;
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
      h("span.button", { is: { primary: isNews(match) } }, verb),
    ),
  );
}

/**
 * Each source is a function from a cursor to a page. A refresh keeps as many pages as are shown,
 * and gives the matches as `arrange` has them. No row that is news is left for "Show more".
 */
export function matchList(title, whenEmpty, sources, arrange = (matches) => matches) {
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
    const matches = await arrange([...byId.values()]);
    const shown = matches.filter(
      (match, place) => place < ROWS + MORE_ROWS * (depth - 1) || isNews(match),
    );
    const list = h(
      "div",
      shown.length ? h("ul", shown.map(row)) : h("p.muted", whenEmpty),
      (shown.length < matches.length || found.some(({ more }) => more)) &&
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
