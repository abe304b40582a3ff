// Moving cards across a redraw: each glides from where it was, or flies in from where it came.

import { h } from "../ui/dom.js";
import { paced } from "../ui/prefs.js";

const EASING = "cubic-bezier(.2, .7, .2, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const flightTime = () => (calm.matches ? 0 : Math.min(paced(380), 480));

/** When each card that is hidden behind its flying copy will have landed. */
const landings = new WeakMap();

function hideUntil(element, landing) {
  const left = landing - performance.now();
  if (!(left > 0)) return;
  landings.set(element, landing);
  element.animate({ opacity: [0, 0] }, left);
}

function places(root) {
  return [...root.querySelectorAll("[data-zone] [data-card]")].map((element) => ({
    element,
    code: element.dataset.card,
    zone: element.closest("[data-zone]").dataset.zone,
    box: element.getBoundingClientRect(),
  }));
}

function pull(list, fits) {
  const index = list.findIndex(fits);
  return index < 0 ? null : list.splice(index, 1)[0];
}

/** Flies a copy of a card between two boxes, above everything that might clip it. */
export function fly(element, from, to, delay = 0) {
  const duration = flightTime();
  if (!duration) return;
  const width = Math.max(
    Math.min(from.width, from.height / 1.4),
    Math.min(to.width, to.height / 1.4),
  );
  const at = (box) => ({
    translate: `${box.x + (box.width - width) / 2}px ${box.y + (box.height - 1.4 * width) / 2}px`,
    scale: Math.min(box.width, box.height / 1.4) / width,
  });
  const copy = h(
    "span.card",
    { is: { back: !element.dataset.card } },
    element.querySelector("svg")?.cloneNode(true),
  );
  const ghost = h("div.ghost", { "aria-hidden": true, "--w": `${width}px` }, copy);
  document.body.append(ghost);
  const flight = ghost.animate(
    [
      { ...at(from), opacity: 1 },
      { ...at(to), opacity: 1 },
    ],
    { duration, delay, easing: EASING },
  );
  flight.onfinish = () => ghost.remove();
  if (element.isConnected) hideUntil(element, performance.now() + duration + delay);
}

/** Runs `redraw`. Cards that are new to the screen come from `source`, a box, if one is given. */
export function withMotion(root, redraw, source) {
  const duration = flightTime();
  if (!duration) return redraw();
  const before = places(root);
  redraw();
  const arrivals = places(root).filter(({ element, code, zone, box }) => {
    const was = pull(before, (old) => old.code === code && old.zone === zone);
    if (!was || was.element === element) return !was;
    hideUntil(element, landings.get(was.element));
    const [x, y] = [was.box.x - box.x, was.box.y - box.y];
    if (x || y) {
      element.animate(
        { translate: [`${x}px ${y}px`, "0 0"] },
        { duration: duration * 0.6, easing: EASING },
      );
    }
    return false;
  });
  arrivals.forEach(({ element, code, zone, box }, index) => {
    const from = pull(before, (old) => old.code === code)?.box ?? source?.(zone);
    if (!from) return;
    // The pile's old top card stays in sight until the new one lands on it.
    const covered = zone === "pile" && before.find((old) => old.zone === zone);
    if (covered) fly(covered.element, box, box);
    fly(element, from, box, 35 * index);
  });
}
