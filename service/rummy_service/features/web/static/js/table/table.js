// The table during a hand: lays out its parts, and redraws them for each view and each choice.

import { cardBack } from "../cards/card.js";
import { fly, withMotion } from "../cards/motion.js";
import { spoken } from "../cards/names.js";
import { stakes } from "../match/house-rules.js";
import { forfeitWarning, gameName, resignation } from "../match/words.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { guardScreen } from "../ui/slips.js";
import { nextStep, prompt } from "./advice.js";
import { chime, wakeAudio } from "./call.js";
import { listenForDrags } from "./drag.js";
import { ownHand } from "./hand.js";
import { caption, openHistory, report } from "./history.js";
import { listenForKeys } from "./keys.js";
import { fitMelds, liveMelds } from "./melds.js";
import { createMeter } from "./meter.js";
import { actions, helpers } from "./panel.js";
import { piles, reshufflesLeft } from "./piles.js";
import { rivals, seatChip, tickClocks } from "./seats.js";
import { Turn } from "./turn.js";

/** `cameLate` is for one who was invited to play, and found no seat. */
export function createTable(root, feed, { cameLate }) {
  const { signal } = feed.api;
  const { game, seats } = feed.match;
  const turn = new Turn(feed, () => table.isConnected && withMotion(table, draw));
  const meter = createMeter();
  const part = {
    rivals: h("ul.rivals", { "aria-label": "Rivals" }),
    piles: h("div.piles"),
    reshuffles: game === "rummy" && h("p.reshuffles"),
    stakes: game === "gin" && h("p.stakes"),
    report: h("div.report"),
    melds:
      game === "rummy" && h("div.melds", { role: "group", "aria-label": "Melds on the table" }),
    warning: h("p.warning", { role: "status" }),
    chip: h("div.own-chip"),
    helpers: h("div.helpers"),
    prompt: h("p.prompt"),
    actions: h("div.actions"),
    hand: h("div.hand", { role: "group", "aria-label": "Your cards", "data-zone": "hand" }),
  };
  let updateHistory;
  const moves = button("Moves", () => (updateHistory = openHistory(feed)), {
    is: { moves: true },
    title: "The latest moves",
  });
  const table = h(
    `div.table.${game}`,
    { "data-seats": seats.length },
    h("h1.unseen", `${gameName(feed.match)} table`),
    h(
      "div.felt",
      part.rivals,
      part.piles,
      part.stakes,
      part.reshuffles,
      moves,
      part.report,
      part.melds,
    ),
    part.warning,
    h("div.player", part.chip, meter.element, part.hand, part.prompt, part.actions, part.helpers),
  );
  const boxOf = (selector) => table.querySelector(selector)?.getBoundingClientRect();

  const focusHand = () => part.hand.querySelector("[tabindex='0']")?.focus();

  let drawnChoice, spokenPrompt;

  /** What a selection is worth, a knock and a hint are spoken as well. */
  function drawPrompt() {
    fill(part.prompt, prompt(turn));
    const text = turn.playing || turn.hint ? part.prompt.textContent : "";
    if (text && text !== spokenPrompt) announce(text);
    spokenPrompt = text;
  }

  /** An analysis may arrive in the middle of a tap, which would be lost with its control. */
  function refill(box, children) {
    const fresh = box.cloneNode();
    fill(fresh, children);
    if (drawnChoice !== turn.choiceShown || !fresh.isEqualNode(box)) fill(box, ...fresh.childNodes);
  }

  function warning() {
    const { match } = feed;
    const seat = match.seats[match.you];
    if (seat?.resigned) {
      return `${resignation(match, { ...seat, by: seat.resigned_by })} You are watching.`;
    }
    if (cameLate) return "Every seat was taken before you came, so you are watching.";
    return forfeitWarning(match);
  }

  /** Draws what follows the match and not the hand. It replaces no control, so no tap is lost. */
  function showStatus() {
    if (!table.isConnected) return;
    const text = warning();
    if (part.warning.textContent !== text) part.warning.textContent = text;
    table.setAttribute("aria-busy", !feed.settled || turn.hinting);
    fill(part.rivals, rivals(feed));
    if (feed.hand.you !== null) fill(part.chip, seatChip(feed, feed.hand.you));
    tickClocks(table);
  }

  function draw() {
    const { you } = turn.hand;
    const hadFocus = table.contains(document.activeElement);
    table.classList.toggle("watching", you === null);
    table.classList.toggle("my-turn", turn.isMine);
    showStatus();
    refill(part.piles, piles(turn));
    drawPrompt();
    if (part.stakes) {
      fill(part.stakes, stakes(turn.hand));
      part.stakes.classList.toggle("doubled", turn.hand.doubled);
    }
    if (part.melds) {
      refill(part.melds, liveMelds(turn));
      fill(part.reshuffles, reshufflesLeft(turn.hand));
    }
    if (you === null) fill(part.hand);
    else {
      refill(part.hand, ownHand(turn));
      refill(part.actions, actions(turn));
      refill(part.helpers, helpers(turn));
      meter.update(turn);
    }
    drawnChoice = turn.choiceShown;
    updateHistory?.();
    // Were the focus to fall to the page, the next Enter would let the computer play.
    if (hadFocus && !table.contains(document.activeElement)) focusHand();
    if (turn.options.length && hadFocus) part.actions.firstChild?.focus();
    if (part.melds) fitMelds(part.melds);
    table
      .querySelector(".meld:is(.hinted, .inviting, .gathered)")
      ?.scrollIntoView({ block: "nearest" });
    document.title = `${turn.isMine ? "Your turn" : gameName(feed.match)} · Rummy table`;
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

  function tellTurn() {
    const { hand } = feed;
    if (turn.isMine && hand.turn.phase === "draw") announce(`Your turn. ${nextStep(hand, spoken)}`);
  }

  function tell(event) {
    const { hand } = feed;
    const { data } = event;
    const isOwn = data.move && data.seat === hand.you;
    if (!isOwn || data.by !== "player") {
      fill(part.report, caption("p", data.seat, report(feed, event)));
    }
    const drew = isOwn && data.move.type === "draw" && hand.newest;
    announce(drew ? `You drew the ${spoken(drew)}.` : report(feed, event, spoken));
    if (part.stakes && event.type === "hand_dealt") announce(`${stakes(hand)}.`);
    tellTurn();
    if (turn.isMine && !isOwn && (data.move || event.type === "hand_dealt")) chime();
    if (isOwn && data.by === "clock") guardScreen();
  }

  listenForKeys(table, turn, signal);
  table.addEventListener("click", wakeAudio);
  const endDrag = listenForDrags(part.hand, turn);
  const ticking = setInterval(() => tickClocks(root), 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener("prefs", () => table.isConnected && (turn.see(feed.hand), turn.redraw()), {
    signal,
  });

  addEventListener("resize", () => part.melds && fitMelds(part.melds), { signal });

  /** Shows the feed's hand, after the event that led to it if one did. */
  function show(event) {
    const followsResult = root.querySelector(".result");
    const isNew = !table.isConnected;
    if (isNew) {
      [part.hand, part.piles, part.report, part.melds]
        .filter(Boolean)
        .forEach((stale) => fill(stale));
      fill(root, table);
      scrollTo(0, 0);
    }
    if (turn.hand !== feed.hand) turn.see(feed.hand);
    withMotion(table, draw, sourceOf(event));
    // One Enter too many on "Next hand" must find a card, and not the page.
    if (followsResult) focusHand();
    if (event) tell(event);
    else if (isNew) tellTurn();
  }

  return { show, showStatus, leave: endDrag };
}
