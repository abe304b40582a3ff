// Marks, on a replay's board, the cards of the move that would have been better.

/** The board shows the step after its move, so a card that was played has left the hand. */
export function markBetter(stage, { event: { data } }, { type, card, cards, melds, meld }) {
  const within = (place) => [...stage.querySelectorAll(`${place} .card`)];
  const topOf = (heap) => within(`[data-zone=${heap}]`).slice(-1);
  const held = within(`.shown.seat-${data.seat}`);
  const played = data.move.type === "discard" || data.move.type === "knock";
  const places = [...held, ...(played ? topOf("Pile") : within(".meld:has(.changed)"))];
  const take = (code) => {
    const at = places.findIndex((place) => place.dataset.card === code);
    return at < 0 ? [] : places.splice(at, 1);
  };
  const marked =
    { draw: topOf("Stock"), take: topOf("Pile") }[type] ??
    [card, cards, melds].flat(2).flatMap(take);
  for (const element of marked) {
    element.classList.add("better");
    element.ariaLabel += ", in the better move";
  }
  stage.querySelector(`[data-meld="${meld}"]`)?.classList.add("better");
}
