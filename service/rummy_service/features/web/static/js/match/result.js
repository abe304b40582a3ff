// The end of a hand: every card, the score line by line, the sheet, and the way on.

import { replayLink } from "../api/matches.js";
import { dealProof } from "../proof/panel.js";
import { ratingChange, rivalList } from "../ratings/change.js";
import { biggestMistake } from "../review/biggest-mistake.js";
import { lessonOf } from "../table/guided.js";
import { clock, tickClocks } from "../table/seats.js";
import { wayBack } from "../tournament/api.js";
import { primary } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { playAgainButton } from "./play-again.js";
import { followRematch } from "./rematch.js";
import { scoreSheet } from "./score-sheet.js";
import { shownSeat } from "./shown.js";
import { totalsInBrief, totalsWorking } from "./totals.js";
import {
  forfeitWarning,
  handSummary,
  handVerdict,
  lastResignation,
  matchVerdict,
  OUTCOMES,
  resignation,
} from "./words.js";
import { working } from "./working.js";

const LINGER_MS = 10_000;

/** A result with more hands to come. Returns the function that tells what has happened behind it. */
export async function showResult(root, feed, goOn, entering) {
  const { match, hand } = feed;
  const { result } = hand;
  // A watcher has nothing to press for, and would fall behind.
  const timed = !feed.isPlayer;
  const next = primary("Next hand", goOn, {
    is: { primary: true, timed },
    "--linger": `${LINGER_MS}ms`,
  });
  const news = await draw(root, feed, entering, {
    title: OUTCOMES[result.outcome] ?? "Hand over",
    line: handVerdict(match, result),
    winner: result.winner,
    buttons: [replayButton(feed), next],
  });
  announce(handSummary(match, result));
  next.focus({ preventScroll: true });
  if (timed) setTimeout(goOn, LINGER_MS);
  const [words, time] = [h("span", { role: "status" }), h("span")];
  news.append(words, time);

  return () => {
    const { turn, you } = feed.match;
    const isRunning = feed.isPlayer && turn?.seat === you && turn.deadline;
    const text = [
      ...feed.queue
        .filter((event) => event.type === "seat_resigned")
        .map((event) => resignation(feed.match, event.data)),
      forfeitWarning(feed.match),
      isRunning && "It is your turn in the next hand.",
    ]
      .filter(Boolean)
      .join(" ");
    if (words.textContent !== text) words.textContent = text;
    fill(time, isRunning && clock(turn.deadline));
    tickClocks(time);
  };
}

/** The last hand's result. For a player it lasts until they leave the screen. */
export async function showEnding(root, feed, entering) {
  const { api, match, hand } = feed;
  const gaveUp = lastResignation(match);
  const line = gaveUp ? resignation(match, gaveUp) : handSummary(match, hand.result);
  const offer = h("div.offer-buttons");
  const back = wayBack(match);
  const news = await draw(root, feed, entering, {
    title: matchVerdict(match),
    line: [line, totalsInBrief(match)],
    rating: ratingChange(feed),
    totals: [totalsWorking(match), rivalList(match)],
    winner: match.winner,
    buttons: back
      ? [replayButton(feed), h("a.button.primary", { href: back.href }, "Back to the tournament")]
      : [h("a.button", { href: "#/" }, "Home"), replayButton(feed), offer],
  });
  announce(line);
  root.querySelector("h1").focus({ preventScroll: true });
  news.role = "status";
  if (match.you !== null && !back) await followRematch(match, news, offer, api.signal);
}

function replayButton({ api, match, hand }) {
  const href = replayLink(match.id, hand.number, { watch: match.watch ?? api.watch });
  return h("a.button", { href }, "Replay");
}

/** Returns the place for news, which is beside the buttons. */
async function draw(root, feed, entering, { title, line, rating, totals, winner, buttons }) {
  const { match, hand } = feed;
  const { result } = hand;
  const sheet = await scoreSheet(feed);
  const ending = { knock: "knocked", big_gin: "big gin" }[hand.last_move?.move.type];
  const note = (seat) =>
    [seat === hand.last_move?.seat && ending, seat === result.winner && `+${result.points}`]
      .filter(Boolean)
      .join(" · ");
  // In Rummy a card that was laid off is shown where it lies, in its meld.
  const seats = result.seats.map((cards) =>
    shownSeat(match, hand.table ? { ...cards, laid_off: [] } : cards, { note: note(cards.seat) }),
  );
  const news = h("p.news");
  const lesson = lessonOf(match, hand);
  // To leave for another table would cost the player their turns at this one.
  const isClockRunning = match.status === "playing" && match.options.turn_seconds;
  entering();
  document.title = `${title} · Rummy table`;
  fill(
    root,
    h(
      "div.result",
      { is: { won: hand.you !== null && hand.you === winner } },
      h(
        "div.verdict",
        h("h1", { tabindex: -1 }, title),
        h("p", line),
        rating,
        lesson && h("p.moral", `${lesson.moral} Rematch deals a shuffled hand.`),
        h("div.afterwards", biggestMistake(feed), !isClockRunning && playAgainButton(feed)),
      ),
      h("div.showdown", seats),
      h(
        "div.sheet.tally",
        h("h2", "This hand"),
        working(match, result),
        h("h2", "Score sheet"),
        sheet,
        totals,
        dealProof(feed),
      ),
      h("div.onward", news, h("div.buttons", buttons)),
    ),
  );
  return news;
}
