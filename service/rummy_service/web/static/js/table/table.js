// The table during a hand: lays out its parts, and redraws them for each view and each choice.

import { cardBack } from "../cards/card.js";
import { fly, withMotion } from "../cards/motion.js";
import { spoken } from "../cards/names.js";
import { gameName, moveReport, resignation, seatDoes } from "../match/words.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { ownHand } from "./hand.js";
import { listenForKeys } from "./keys.js";
import { liveMelds } from "./melds.js";
import { createMeter } from "./meter.js";
import { actions, helpers, prompt } from "./panel.js";
import { piles } from "./piles.js";
import { rivals, seatChip, tickClocks } from "./seats.js";
import { Turn } from "./turn.js";

/** Returns the function that shows the feed's hand, after the event that led to it if one did. */
export function createTable(root, feed) {
  const { signal } = feed.api;
  const { game, seats } = feed.match;
  const turn = new Turn(feed, () => table.isConnected && withMotion(table, draw));
  const meter = createMeter();
  const part = {
    rivals: h("ul.rivals", { "aria-label": "Rivals" }),
    piles: h("div.piles"),
    report: h("div.report"),
    melds:
      game === "rummy" && h("div.melds", { role: "group", "aria-label": "Melds on the table" }),
    chip: h("div.own-chip"),
    helpers: h("div.helpers"),
    prompt: h("p.prompt"),
    actions: h("div.actions"),
    hand: h("div.hand", { role: "group", "aria-label": "Your cards", "data-zone": "hand" }),
  };
  const table = h(
    `div.table.${game}`,
    { "data-seats": seats.length },
    h("h1.unseen", `${gameName(feed.match)} table`),
    h("div.felt", part.rivals, part.piles, part.report, part.melds),
    h("div.player", part.chip, meter.element, part.hand, part.prompt, part.actions, part.helpers),
  );
  const boxOf = (selector) => table.querySelector(selector)?.getBoundingClientRect();

  let drawnCards, spokenPrompt;

  /** What a selection is worth, a knock and a hint are spoken as well. */
  function drawPrompt() {
    fill(part.prompt, prompt(turn));
    const text = turn.playing || turn.hint ? part.prompt.textContent : "";
    if (text && text !== spokenPrompt) announce(text);
    spokenPrompt = text;
  }

  /** An analysis may arrive in the middle of a tap, which would be lost if its card were replaced. */
  function drawHand() {
    const cards = ownHand(turn);
    if (drawnCards !== turn.loose || !cards.isEqualNode(part.hand.firstChild)) {
      fill(part.hand, cards);
    }
    drawnCards = turn.loose;
  }

  function draw() {
    const { you, table: melds = [] } = turn.hand;
    const hadFocus = table.contains(document.activeElement);
    table.classList.toggle("watching", you === null);
    table.classList.toggle("my-turn", turn.isMine);
    table.classList.toggle("crowded", melds.flatMap((meld) => meld.cards).length > 36);
    table.setAttribute("aria-busy", !feed.settled);
    fill(part.rivals, rivals(feed));
    fill(part.piles, piles(turn));
    drawPrompt();
    if (part.melds) fill(part.melds, liveMelds(turn));
    if (you !== null) {
      fill(part.chip, seatChip(feed, you));
      drawHand();
      fill(part.actions, actions(turn));
      fill(part.helpers, helpers(turn));
      meter.update(turn);
    }
    // Were the focus to fall to the page, the next Enter would let the computer play.
    if (hadFocus && !table.contains(document.activeElement)) {
      part.hand.querySelector("[tabindex='0']")?.focus();
    }
    if (turn.options.length && hadFocus) part.actions.firstChild?.focus();
    table
      .querySelector(".meld:is(.hinted, .inviting, .gathered)")
      ?.scrollIntoView({ block: "nearest" });
    document.title = `${turn.isMine ? "Your turn" : gameName(feed.match)} · Rummy table`;
    tickClocks(table);
  }

  /** Flies what a rival picks up, and says where a card that is new to the screen comes from. */
  function sourceOf({ type, data } = {}) {
    if (type === "hand_dealt") return () => boxOf(".stock .place");
    if (type !== "move_made") return null;
    const rival = boxOf(`[data-seat="${data.seat}"] .chip`);
    const { type: move } = data.move;
    if (!rival) return (zone) => move === "draw" && zone === "hand" && boxOf(".stock .place");
    if (move === "draw") fly(cardBack(), boxOf(".stock .place"), rival);
    if (move === "take") {
      fly(table.querySelector(".pile .card").cloneNode(true), boxOf(".pile .place"), rival);
    }
    return () => move !== "take" && rival;
  }

  function tell({ type, data }) {
    const { match, hand } = feed;
    const report = (text) => fill(part.report, h("p", text));
    if (type === "move_made") {
      if (data.seat !== hand.you || data.by !== "player") {
        report(moveReport(match, hand.last_move, data.by));
      }
      const drew = data.move.type === "draw" && hand.newest;
      announce(
        drew ? `You drew the ${spoken(drew)}.` : moveReport(match, hand.last_move, data.by, spoken),
      );
    }
    const news = {
      hand_dealt: () => `Hand ${data.hand}. ${seatDoes(match, data.first_seat, "start")}.`,
      stock_reshuffled: () => "The pile was shuffled into a new stock.",
      seat_resigned: () => resignation(match, data),
    }[type]?.();
    if (news) [report, announce].forEach((say) => say(news));
    if (turn.isMine && hand.turn.phase === "draw") {
      announce(`Your turn. The pile shows the ${spoken(hand.pile.top)}.`);
    }
  }

  listenForKeys(table, turn, signal);
  const ticking = setInterval(() => tickClocks(table), 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("prefs", () => table.isConnected && (turn.see(feed.hand), turn.redraw()), {
    signal,
  });

  return (event) => {
    if (!table.isConnected) {
      [part.hand, part.piles, part.report, part.melds]
        .filter(Boolean)
        .forEach((stale) => fill(stale));
      fill(root, table);
      scrollTo(0, 0);
    }
    if (turn.hand !== feed.hand) turn.see(feed.hand);
    withMotion(table, draw, sourceOf(event));
    if (event) tell(event);
  };
}
