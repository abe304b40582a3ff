// Arranging the hand by dragging. Dropping a card anywhere else puts it back, and never plays it.

import { card } from "../cards/card.js";
import { h } from "../ui/dom.js";

/** A finger may slide this far and still be tapping. */
const SLOP_PX = 12;

/** The gap between cards that is nearest to a point: the card after it, if any, and its place. */
function gapAt(hand, x, y) {
  const cards = [...hand.querySelectorAll(".card")].map((element) => ({
    key: element.dataset.key,
    box: element.getBoundingClientRect(),
  }));
  const gaps = cards.flatMap(({ key, box }, index) => {
    const next = cards[index + 1];
    const endsRow = !next || next.box.left < box.left;
    return [{ before: key, x: box.left, box }, endsRow && { before: next?.key, x: box.right, box }];
  });
  const above = ({ box }) => Math.abs(y - box.top - box.height / 2);
  // Rows are told apart first, so that a point beyond a short row's end stays in that row.
  const distance = (gap) =>
    Math.abs(x - gap.x) + 100 * Math.round(above(gap) / gap.box.height) * gap.box.width;
  const nearest = gaps.filter(Boolean).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return above(nearest) < 1.5 * nearest.box.height ? nearest : null;
}

export function listenForDrags(hand, turn) {
  const { signal } = turn.feed.api;
  let drag = null;
  let wasDragged = false;

  const source = () => hand.querySelector(`[data-key="${drag.key}"]`);

  function grab({ target, clientX: x, clientY: y, pointerId, button }) {
    wasDragged = false;
    const held = target.closest(".card");
    drag = held &&
      !button && { ...held.dataset, x, y, pointerId, box: held.getBoundingClientRect() };
  }

  function lift() {
    wasDragged = true;
    // The cards may be redrawn in the middle of a drag, so the hand holds the pointer.
    hand.setPointerCapture(drag.pointerId);
    const props = { "aria-hidden": true, "--w": `${drag.box.width}px` };
    drag.ghost = h("div.ghost.carried", props, card(drag.card));
    drag.marker = h("div.drop-marker");
    document.body.append(drag.marker, drag.ghost);
  }

  function carry({ clientX: x, clientY: y, pointerId, buttons }) {
    if (pointerId !== drag?.pointerId) return;
    if (!buttons || !source()) return release();
    if (!drag.ghost && Math.hypot(x - drag.x, y - drag.y) < SLOP_PX) return;
    if (!drag.ghost) lift();
    const { box, ghost, marker } = drag;
    source().classList.add("vacated");
    // A little above the finger, which would hide the card and the gap.
    ghost.style.translate = `${x - box.width / 2}px ${y - 1.15 * box.height}px`;
    drag.gap = gapAt(hand, x, y);
    marker.hidden = !drag.gap;
    if (!drag.gap) return;
    marker.style.translate = `${drag.gap.x}px ${drag.gap.box.top}px`;
    marker.style.height = `${drag.gap.box.height}px`;
  }

  function release() {
    if (drag?.ghost) {
      source()?.classList.remove("vacated");
      drag.ghost.remove();
      drag.marker.remove();
    }
    drag = null;
  }

  function drop({ pointerId }) {
    if (pointerId !== drag?.pointerId) return;
    const { key, gap } = drag;
    release();
    if (gap) turn.place(key, gap.before);
  }

  hand.addEventListener("pointerdown", (event) => event.isPrimary && (release(), grab(event)));
  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  hand.addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault());
  addEventListener("pointermove", carry, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", release, { signal });
  hand.addEventListener(
    "click",
    (event) => wasDragged && event.detail && event.stopPropagation(),
    true,
  );
  signal.addEventListener("abort", release);
  return release;
}
