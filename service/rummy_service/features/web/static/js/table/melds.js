// Rummy's melds on the table, each in its owner's colour, and those gathered for an opening.

import { fan } from "../cards/card.js";
import { rankSign, spoken, written } from "../cards/names.js";
import { seatName } from "../match/words.js";
import { h } from "../ui/dom.js";
import { meldsChangedLately } from "./history.js";
import { badge } from "./seats.js";

const byOwner = (table) => [...table].sort((a, b) => a.owner - b.owner);

function meldFan({ cards, jokers, kind }) {
  function tagJoker(_, index) {
    const meant = jokers.find((joker) => joker.index === index)?.stands_for[0];
    return { tag: meant && (kind === "run" ? written : rankSign)(meant) };
  }
  return fan(cards, tagJoker, { "aria-hidden": true });
}

function described(match, { owner, kind, cards, jokers }) {
  const names = cards.map((code, index) => {
    const meant = jokers.find((joker) => joker.index === index)?.stands_for;
    return meant ? `joker for ${meant.map(spoken).join(" or ")}` : spoken(code);
  });
  return `${seatName(match, owner)}, ${kind}: ${names.join(", ")}.`;
}

/** `changed` has the seat that changed each meld, by the meld's id. */
function tray(tag, match, meld, changed, props = {}, offer = null) {
  const changer = changed.get(meld.id);
  return h(
    `${tag}.meld.seat-${meld.owner}`,
    { "data-meld": meld.id, "data-zone": `meld ${meld.id}`, ...props },
    h("span.unseen", described(match, meld)),
    badge(meld.owner),
    meldFan(meld),
    changer !== undefined &&
      h(
        `span.changed.seat-${changer}`,
        h("span.unseen", `Changed by ${seatName(match, changer)}.`),
      ),
    offer && h("span.offer", offer),
  );
}

export const stillMelds = (match, table, changed) =>
  byOwner(table).map((meld) => tray("div", match, meld, changed));

export function liveMelds(turn) {
  const changed = meldsChangedLately(turn.feed);
  const laid = byOwner(turn.hand.table).map((meld) => {
    // While the player is asked where in a meld a card goes, only that meld is marked.
    const asked = turn.options[0]?.meld;
    const [move] = (asked ?? meld.id) === meld.id ? turn.movesOn(meld) : [];
    const props = {
      type: "button",
      onclick: () => turn.tapMeld(meld),
      "data-key": `meld ${meld.id}`,
      "aria-disabled": !turn.active,
      // With a card in hand, Tab visits only the melds that would take it.
      tabindex: turn.single && !move ? -1 : 0,
      is: { inviting: move, hinted: (asked ?? turn.hint?.move.meld) === meld.id },
    };
    return tray(
      "button",
      turn.feed.match,
      meld,
      changed,
      props,
      move && (move.type === "lay_off" ? "Lay off" : "Swap"),
    );
  });
  const gathered = turn.gathered.map((held) => {
    const codes = held.map(({ code }) => code);
    const reading = turn.analysis("meld", held);
    return h(
      `button.meld.gathered.seat-${turn.hand.you}`,
      {
        type: "button",
        onclick: () => turn.ungather(held),
        "data-zone": "gathered",
        "data-key": `gathered ${held[0].key}`,
      },
      h("span.unseen", `Return to your hand: ${codes.map(spoken).join(", ")}`),
      meldFan({
        cards: reading?.rising ?? codes,
        jokers: reading?.jokers ?? [],
        kind: reading?.kind,
      }),
      reading && h("span.offer", reading.points),
    );
  });
  return laid.length + gathered.length ? [gathered, laid] : h("p.no-melds", "Melds are laid here");
}

/** Draws the melds smaller, by steps, until all are in sight. */
export function fitMelds(box) {
  for (const size of ["full", "small", "corners", "tight"]) {
    box.dataset.size = size;
    if (box.scrollHeight <= box.clientHeight) return;
  }
}
