// The buttons by the hand.

import { button, primary } from "../ui/controls.js";
import { tool } from "../ui/header.js";
import { guidance } from "./guided.js";
import { ownOrder } from "./order.js";
import { codesOf } from "./turn.js";

export function actions(turn) {
  if (!turn.active || turn.hinting) return [];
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
    return [
      clear,
      discard,
      knock && playButton(bigGin.length ? button : primary, label, knock),
      bigGin,
    ];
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
    if (!move || guidance(turn)) return null;
    const props = { "data-key": "lay" };
    // The legal moves list the melds of most points, which are seldom the best play.
    return turn.feed.match.options.assist === false
      ? button("Select my melds", () => turn.propose(move), props)
      : primary(`Suggest ${turn.mustOpen ? "opening" : "a play"}`, () => turn.askHint(), props);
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
  const sort = ownOrder(turn.hand) && tool("sort", "Sort", () => turn.sort());
  if (turn.feed.match.options.assist === false) return [sort];
  const props = { "aria-disabled": !turn.active };
  return [
    sort,
    tool("hint", "Hint", () => turn.askHint(), props),
    tool("auto", "Auto", () => turn.auto(), {
      ...props,
      title: "The computer plays this step",
    }),
  ];
}
