// The end of a hand: every card, the score line by line, the sheet, and the way on.

import { matchLink, replayLink } from "../api/matches.js";
import { onNudge } from "../api/nudges.js";
import { primary } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { scoreSheet } from "./score-sheet.js";
import { shownSeat } from "./shown.js";
import {
  handSummary,
  handVerdict,
  matchVerdict,
  OUTCOMES,
  resignation,
  withNames,
} from "./words.js";

const LINGER_MS = 10_000;

/** Resolves when the player is ready for the next hand. */
export async function showResult(root, feed, isLast) {
  const { api, match, hand } = feed;
  const { result } = hand;
  const sheet = await scoreSheet(feed);
  const outcome = OUTCOMES[result.outcome] ?? "Hand over";
  const walkedOut =
    result.outcome === "abandoned" && match.reason !== "cancelled" && feed.lastResigned;
  const summary = walkedOut ? resignation(match, walkedOut) : handSummary(match, result);
  const knocker = hand.last_move?.move.type === "knock" ? hand.last_move.seat : null;
  const note = (seat) =>
    [seat === knocker && "knocked", seat === result.winner && `+${result.points}`]
      .filter(Boolean)
      .join(" · ");
  const href = replayLink(match.id, hand.number, { watch: match.watch ?? api.watch });
  const onward = h("div.buttons", h("a.button", { href }, "Replay"));
  const won = hand.you !== null && hand.you === (isLast ? match.winner : result.winner);
  const title = h("h1", { tabindex: -1 }, isLast ? matchVerdict(match) : outcome);
  document.title = `${title.textContent} · Rummy table`;
  fill(
    root,
    h(
      "div.result",
      { is: { won } },
      h("div.verdict", title, h("p", isLast ? summary : handVerdict(match, result))),
      h(
        "div.showdown",
        result.seats.map((cards) => shownSeat(match, cards, { note: note(cards.seat) })),
      ),
      h(
        "div.sheet.tally",
        h("h2", "This hand"),
        working(match, result),
        h("h2", "Score sheet"),
        sheet,
      ),
      onward,
    ),
  );
  announce(summary);
  if (isLast) offerRematch(onward, feed);
  else await nextHand(onward, feed);
  if (isLast) title.focus({ preventScroll: true });
}

export function working(match, { lines, points }) {
  const row = (text, value, index) =>
    h(
      "tr",
      { "--i": index },
      h("th", { scope: "row" }, text),
      h("td", String(value).replace("-", "−")),
    );
  return h(
    "table.working",
    { "aria-label": "The score, line by line" },
    h(
      "tbody",
      lines.map((line, index) => row(withNames(line.text, match), line.points, index)),
    ),
    h("tfoot", row("Score", points, lines.length)),
  );
}

function nextHand(buttons, { match, hand }) {
  return new Promise((resolve) => {
    // The next hand is dealt already: a watcher would fall behind, and a player's clock runs.
    const { turn_seconds: seconds } = match.options;
    const linger =
      hand.you === null
        ? LINGER_MS
        : seconds && seconds <= 300 && Math.min(LINGER_MS, 300 * seconds);
    const next = primary("Next hand", resolve, {
      is: { primary: true, timed: linger },
      "--linger": `${linger}ms`,
    });
    buttons.append(next);
    next.focus({ preventScroll: true });
    if (linger) setTimeout(resolve, linger);
  });
}

function offerRematch(buttons, feed) {
  const { api, match } = feed;
  buttons.prepend(h("a.button", { href: "#/" }, "Home"));
  if (match.you === null) return;
  const rematch = primary("Rematch", async () => {
    location.hash = matchLink((await api.send("POST", "/rematch")).id);
  });
  buttons.append(rematch);
  if (!match.seats.some((seat) => seat.player && seat.seat !== match.you)) return;
  onNudge(async () => {
    await feed.reread();
    if (!feed.match.rematch || rematch.textContent !== "Rematch") return;
    rematch.textContent = "Join the rematch";
    announce("A rematch is on offer.");
  }, api.signal);
}
