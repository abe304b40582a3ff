// What the table tells the player to do. It advises only what `legal_moves` has.

import { written } from "../cards/names.js";
import { moveAdvice, said, seatCalled } from "../match/words.js";
import { h } from "../ui/dom.js";
import { guidance } from "./guided.js";

/** In Gin, a discard that leaves no more than this in the stock ends the hand. */
const DEAD_STOCK = 2;

const allows = (hand, ...types) => hand.legal_moves.some((move) => types.includes(move.type));

export function prompt(turn) {
  const { hand, hint, feed } = turn;
  if (!hand.turn) return "The hand is over.";
  if (!turn.isMine) return `${seatCalled(feed.match, hand.turn.seat)} is playing…`;
  if (turn.hinting) return "Thinking…";
  if (hint) {
    // A reason in Gin names its move itself.
    const lead = hand.table ? `${moveAdvice(hint.move)}. ` : "Hint. ";
    return [h("b", lead), said(feed.match, hint)];
  }
  const guide = guidance(turn);
  if (guide) return [h("b", guide.title), guide.text];
  if (hand.turn.phase === "draw") return [h("b", "Your turn. "), nextStep(hand)];
  return hand.table ? rummyPrompt(turn) : ginPrompt(turn);
}

/** What is to be done now, whatever is selected. `name` writes or speaks a card. */
export function nextStep(hand, name = written) {
  if (allows(hand, "pass")) return `Take the ${name(hand.pile.top)}, or pass.`;
  if (allows(hand, "take")) return `Draw, or take the ${name(hand.pile.top)}.`;
  if (allows(hand, "draw")) return "Draw from the stock.";
  if (allows(hand, "discard")) return "Choose one card to discard.";
  const owed = `the ${hand.owed.map(name).join(" and the ")}`;
  if (!allows(hand, "put_back")) return `Play ${owed} to the table.`;
  return allows(hand, "open", "meld", "lay_off", "swap_joker")
    ? `Play ${owed} to the table, or put it back.`
    : `You cannot use ${owed}, so put it back.`;
}

function ginPrompt({ hand, single, tapDiscards }) {
  if (allows(hand, "big_gin")) return [h("b", "You have big gin! "), "All eleven cards meld."];
  if (single && !hand.legal_moves.some((move) => move.card === single)) {
    return `You have just taken the ${written(single)}, so choose another card.`;
  }
  const knocks = hand.legal_moves.filter((move) => move.type === "knock").map((move) => move.card);
  if (!knocks.length) {
    if (tapDiscards) return `Tap the ${written(single)} again to discard it.`;
    return single ? `Discard the ${written(single)}, or choose another.` : nextStep(hand);
  }
  const best = knocks.reduce((a, b) => (hand.deadwood_after[b] < hand.deadwood_after[a] ? b : a));
  const isGin = hand.deadwood_after[best] === 0;
  const news = h("b", isGin ? "You can go gin! " : "You can knock. ");
  if (hand.deadwood_after[single] !== hand.deadwood_after[best]) {
    return [news, `${knocks.includes(single) ? "Your best is" : "Select"} the ${written(best)}.`];
  }
  if (isGin) return [news, "Press Gin."];
  const lastChance = "Press Knock, or nobody scores.";
  return [news, hand.stock > DEAD_STOCK ? "Press Knock, or Discard to play on." : lastChance];
}

function rummyPrompt(turn) {
  const { hand, single } = turn;
  const canMeld = allows(hand, "open", "meld");
  if (turn.options.length) return `Where in the marked meld does the ${written(single)} go?`;
  if (turn.selectsMeld) return selectedMeld(turn, canMeld);
  if (turn.gathered.length) {
    const lacks = turn.openingLacks;
    return lacks ? `To open you need ${lacks}.` : "Open with these, or add more first.";
  }
  if (turn.selected.length > 1) {
    if (canMeld) return "Select more cards for a meld.";
    return [turn.mustOpen ? "You cannot open yet. " : "You have no meld to lay. ", nextStep(hand)];
  }
  if (turn.fitsTable) return `Tap a marked meld to play the ${written(single)} there.`;
  if (hand.owed.length) return nextStep(hand);
  if (single) {
    const discard = turn.tapDiscards ? "Tap again to discard" : "Discard it";
    return `${discard}${canMeld ? ", or select more for a meld" : ""}.`;
  }
  if (allows(hand, "open")) return [h("b", "You can open. "), "Select a meld, or discard."];
  const canLay = allows(hand, "meld", "lay_off", "swap_joker");
  return canLay ? "Play to the table, or discard." : nextStep(hand);
}

function selectedMeld(turn, canMeld) {
  const reading = turn.analysis("meld", turn.selected);
  if (!reading) return "";
  if (!reading.valid) return said(turn.feed.match, reading);
  const jokers = reading.jokers.map((joker) => joker.stands_for.map(written).join(" or "));
  const lacks = turn.mustOpen && turn.openingLacks;
  return [
    h("b", `A ${reading.kind} worth ${reading.points}. `),
    jokers.length > 0 && `Joker as ${jokers.join(", ")}. `,
    lacks && (canMeld ? `To open you need ${lacks}.` : "You cannot open yet."),
  ];
}
