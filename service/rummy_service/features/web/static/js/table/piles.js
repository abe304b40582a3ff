// The stock and the pile.

import { card, cardBack } from "../cards/card.js";
import { spoken } from "../cards/names.js";
import { h, plural } from "../ui/dom.js";
import { guidance } from "./guided.js";

const MOST_RESHUFFLES = 2;

export const reshufflesLeft = ({ reshuffles }) =>
  `${plural(MOST_RESHUFFLES - reshuffles, "reshuffle")} left`;

function heap(name, label, count, top, props) {
  return h(
    `button.heap.${name}`,
    { type: "button", "data-key": name, "aria-label": label, ...props },
    h("span.place", { "data-zone": name, is: { deep: count > 2 } }, top),
    h("span.caption", `${name} `, h("b", count)),
  );
}

export function piles(turn) {
  const { stock, pile } = turn.hand;
  const advised = turn.hint?.move ?? guidance(turn);
  const props = (type, onclick) => ({
    onclick,
    "aria-disabled": !turn.active,
    is: { inviting: turn.legal(type).length, hinted: advised?.type === type },
  });
  const top = pile.top ? `, ${spoken(pile.top)} on top` : "";
  return [
    heap(
      "stock",
      `Stock ${plural(stock, "card")}`,
      stock,
      stock > 0 && cardBack(),
      props("draw", () => turn.play({ type: "draw" })),
    ),
    heap(
      "pile",
      `Pile ${plural(pile.count, "card")}${top}`,
      pile.count,
      pile.top && card(pile.top),
      props("take", () => turn.tapPile()),
    ),
  ];
}
