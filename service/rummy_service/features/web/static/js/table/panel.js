// The panel by the hand: what to do now, and the buttons that do it.

import { written } from "../cards/names.js";
import { moveAdvice, said, seatCalled } from "../match/words.js";
import { button, primary } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { tool } from "../ui/header.js";

const codesOf = (held) => held.map(({ code }) => code);

export function prompt(turn) {
  const { hand, hint, feed } = turn;
  if (!hand.turn) return "The hand is over.";
  if (!turn.isMine) return `${seatCalled(feed.match, hand.turn.seat)} is playing…`;
  if (hint) {
    // A reason in Gin names its move itself.
    const lead = hand.table ? `${moveAdvice(hint.move)}. ` : "Hint. ";
    return [h("b", lead), said(feed.match, hint)];
  }
  const can = (type) => hand.legal_moves.some((move) => move.type === type);
  if (can("pass")) return [h("b", "Your turn. "), `Take the ${written(hand.pile.top)}, or pass.`];
  if (can("big_gin")) return [h("b", "You have big gin! "), "All eleven cards meld."];
  if (hand.turn.phase === "draw") {
    return [
      h("b", "Your turn. "),
      can("take") ? `Draw, or take the ${written(hand.pile.top)}.` : "Draw from the stock.",
    ];
  }
  return hand.table ? rummyPrompt(turn, can) : ginPrompt(turn);
}

function ginPrompt({ hand, single, armed }) {
  if (single && !hand.legal_moves.some((move) => move.card === single)) {
    return `You have just taken the ${written(single)}, so choose another card.`;
  }
  const knocks = hand.legal_moves.filter((move) => move.type === "knock").map((move) => move.card);
  if (!knocks.length) {
    if (armed) return `Tap the ${written(single)} again to discard it.`;
    return single
      ? `Discard the ${written(single)}, or choose another.`
      : "Choose a card to discard.";
  }
  const best = knocks.reduce((a, b) => (hand.deadwood_after[b] < hand.deadwood_after[a] ? b : a));
  const news = h("b", hand.deadwood_after[best] === 0 ? "You can go gin! " : "You can knock. ");
  if (single === best) return [news, "Or discard, and play on."];
  return [news, `${knocks.includes(single) ? "Your best is" : "Select"} the ${written(best)}.`];
}

function rummyPrompt(turn, can) {
  if (turn.options.length) return `Where does the ${written(turn.single)} go?`;
  if (turn.selectsMeld) {
    const reading = turn.analysis("meld", turn.selected);
    if (!reading) return "";
    if (!reading.valid) return said(turn.feed.match, reading);
    const jokers = reading.jokers.map((joker) => joker.stands_for.map(written).join(" or "));
    return [
      h("b", `A ${reading.kind} worth ${reading.points}. `),
      jokers.length > 0 && `Joker as ${jokers.join(", ")}. `,
      turn.mustOpen && turn.openingLacks && `To open you need ${turn.openingLacks}.`,
    ];
  }
  if (turn.selected.length > 1) return "Select more cards for a meld.";
  if (turn.single && turn.hand.table.some((meld) => turn.movesOn(meld).length)) {
    return `Tap a marked meld to play the ${written(turn.single)} there.`;
  }
  if (turn.gathered.length) {
    const lacks = turn.openingLacks;
    return lacks ? `To open you need ${lacks}.` : "Open with these, or select another meld.";
  }
  const canLay = ["open", "meld", "lay_off", "swap_joker"].some(can);
  const { owed } = turn.hand;
  if (owed.length) {
    return [
      h("b", `You owe the ${owed.map(written).join(" and the ")}. `),
      !can("put_back")
        ? "Play it to the table."
        : canLay
          ? "Play it, or put it back."
          : "It cannot be played, so put it back.",
    ];
  }
  if (turn.single) {
    return `${turn.armed ? "Tap again to discard" : "Discard it"}${canLay ? ", or select more for a meld" : ""}.`;
  }
  if (can("open")) return [h("b", "You can open. "), "Select a meld, or discard."];
  return canLay ? "Play to the table, or discard." : "Choose a card to discard.";
}

export function actions(turn) {
  if (!turn.active) return [];
  const playButton = (make, label, move) => make(label, () => turn.play(move));
  const offer = (make, label, type) =>
    turn.legal(type).map((move) => playButton(make, label, move));
  const clear =
    (turn.selected.length > 0 || turn.gathered.length > 0) && button("Clear", () => turn.clear());
  if (turn.hint) {
    return [playButton(primary, "Play it", turn.hint.move), button("Dismiss", () => turn.clear())];
  }
  if (!turn.playing) {
    return [
      offer(button, "Draw", "draw"),
      offer(button, "Pass", "pass"),
      offer(button, "Take", "take"),
    ];
  }
  if (turn.options.length) {
    const label = (move) =>
      move.type === "swap_joker" ? "Swap joker" : move.end ? `${move.end} end` : "Lay off";
    return [
      turn.options.map((move) => playButton(primary, label(move), move)),
      button("Cancel", () => turn.cancelOptions()),
    ];
  }
  const discard = button("Discard", () => turn.play({ type: "discard", card: turn.single }), {
    disabled: !turn.mayDiscard,
  });
  if (!turn.hand.table) {
    const [knock] = turn.legal("knock", (move) => move.card === turn.single);
    const bigGin = offer(primary, "Big gin", "big_gin");
    const label = turn.hand.deadwood_after[turn.single] === 0 ? "Gin" : "Knock";
    return [discard, knock && playButton(bigGin.length ? button : primary, label, knock), bigGin];
  }
  const [putBack] = turn.legal("put_back");
  const throwing = turn.selected.length < 2 && !turn.gathered.length;
  return [
    clear,
    throwing && (putBack ? playButton(button, "Put back", putBack) : discard),
    meldActions(turn),
  ];
}

function meldActions(turn) {
  if (!turn.selected.length && !turn.gathered.length) {
    const [move] = turn.legal(turn.mustOpen ? "open" : "meld");
    return (
      move &&
      primary(turn.mustOpen ? "Suggest opening" : "Suggest meld", () => turn.propose(move), {
        "data-key": "lay",
      })
    );
  }
  const lay = (label, move, disabled) =>
    primary(label, () => turn.play(move), { "data-key": "lay", disabled });
  if (!turn.mustOpen) {
    if (!turn.selectsMeld) return null;
    const isMeld = turn.analysis("meld", turn.selected)?.valid;
    return lay("Meld", { type: "meld", cards: codesOf(turn.selected) }, !isMeld);
  }
  const { opening, gathered } = turn;
  // Both buttons are there before the selection is judged, so that none moves under a finger.
  const isUnproven = turn.selectsMeld && opening.length === gathered.length;
  const open = { type: "open", melds: opening.map(codesOf) };
  return [
    turn.selectsMeld && button("Add meld", () => turn.gather(), { disabled: isUnproven }),
    (turn.selectsMeld || gathered.length > 0) &&
      lay("Open", open, isUnproven || Boolean(turn.openingLacks)),
  ];
}

export function helpers(turn) {
  if (turn.feed.match.options.assist === false) return [];
  const props = { "aria-disabled": !turn.active };
  return [
    tool("hint", "Hint", () => turn.askHint(), props),
    tool("auto", "Auto", () => turn.auto(), {
      ...props,
      title: "The computer plays this step",
    }),
  ];
}
