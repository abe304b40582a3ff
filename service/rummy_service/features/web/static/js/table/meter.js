// The meter above the hand: deadwood, or the way to an opening.

import { h } from "../ui/dom.js";

/** The deadwood at which the bar is empty. It only sets the drawing's scale. */
const EMPTY_AT = 80;

function reading(turn) {
  const { hand } = turn;
  if (turn.mustOpen) {
    const needed = turn.feed.match.options.opening;
    const points = turn.opening.length ? turn.openingPoints : hand.arrangement.points;
    return {
      label: "Opening ",
      value: `${points}/${needed}`,
      share: points / needed,
      good: points >= needed,
    };
  }
  const held = turn.cards.toSorted((a, b) => a.code.localeCompare(b.code));
  const points = hand.table
    ? held.length && turn.analysis("hand", held)?.least_left
    : (hand.deadwood_after[turn.single] ?? hand.arrangement.points);
  if (points === undefined) return null;
  const good = turn.legal("knock", (move) => !turn.single || move.card === turn.single).length > 0;
  return { label: "Deadwood: ", value: points, share: 1 - points / EMPTY_AT, good };
}

/** The element stays through redraws, so that its bar glides and a late figure does not flicker. */
export function createMeter() {
  const [label, value] = [h("span", "Deadwood: "), h("b", "…")];
  const element = h("div.meter", h("p", label, value), h("div.bar", h("span")));
  function update(turn) {
    const now = reading(turn);
    if (!now) return;
    label.textContent = now.label;
    value.textContent = now.value;
    element.classList.toggle("good", now.good);
    element.style.setProperty("--share", Math.max(0.02, Math.min(1, now.share)));
  }
  return { element, update };
}
