// A tap or a key counts only for what was on the screen when it began.
//
// Presses are timed by their events' `timeStamp`, which the device sets, so a page that is slow to
// hear of one judges it just the same. A double tap is one press, which began with its first tap.
// Controls under `data-repeatable` are meant to be pressed twice running, and are let through.

const DOUBLE_TAP_MS = 500;
/** About how long it takes to notice that the screen has changed. */
const REACTION_MS = 300;
/** How far the second tap of a double may stray from the first. */
const STRAY_PX = 36;

/** For each element that was added to the page, from when it could be seen. */
const sightings = new WeakMap();
let press = { began: Infinity, lastAt: -Infinity };

/** Its `at` is known once the next frame has been painted. */
export function nextPaint(delay = 0) {
  const paint = { at: Infinity };
  requestAnimationFrame(() => setTimeout(() => (paint.at = performance.now() + delay)));
  return paint;
}

/** Whether the press in hand began after a paint. One that repeats the last needs time to notice. */
export const pressFollows = (paint) => press.began >= paint.at + (press.repeats ? REACTION_MS : 0);

function pressSaw(element) {
  for (let part = element; part; part = part.parentElement) {
    if (sightings.has(part) && !pressFollows(sightings.get(part))) return false;
  }
  return true;
}

export const isDoubleTap = () => press.isTail;

/** For when one screen takes the place of another, perhaps under a finger that is on its way. */
export function guardScreen() {
  sightings.set(document.documentElement, nextPaint(REACTION_MS));
}

/** For when a dialog closes: what it covered is new to the eye. */
export function guardUncovered() {
  sightings.set(document.body, nextPaint());
}

function begin({ timeStamp }, repeats, aim) {
  const isTail = repeats && timeStamp - press.lastAt < DOUBLE_TAP_MS;
  const first = isTail ? press : { began: timeStamp, repeats };
  press = { began: first.began, repeats: first.repeats, lastAt: timeStamp, isTail, ...aim };
}

function beginTap(event) {
  const { clientX: x, clientY: y, target } = event;
  const { box } = press;
  const isInside = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const repeats = isInside || Math.hypot(x - press.x, y - press.y) < STRAY_PX;
  const control = target.closest(".button");
  begin(event, repeats, { x, y, box: control?.getBoundingClientRect(), awaitsClick: true });
}

function isSlip(target) {
  if (target.closest("[data-repeatable]")) return false;
  if (target.closest("input, label, summary")) return press.isTail && !pressSaw(target);
  return press.isTail || !pressSaw(target);
}

function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onKeyDown(event) {
  const key = event.key === " " ? "Enter" : event.key;
  begin(event, key === press.key, { key });
  const isHeld = event.repeat && !event.target.matches("input");
  press.isDropped = key === "Enter" && (isHeld || isSlip(event.target));
  if (press.isDropped) drop(event);
}

function onKeyUp(event) {
  press.lastAt = event.timeStamp;
  // Space presses a button when it is let go.
  if (event.key === " " && press.isDropped) drop(event);
}

/** A screen reader's click may come with no pointer or key before it. */
function beginIfUnannounced(event) {
  if (!press.awaitsClick && event.timeStamp - press.lastAt > DOUBLE_TAP_MS) begin(event, false);
}

/** A slip must not move the focus either, nor close a dialog by its backdrop. */
function onMouseDown(event) {
  const { target } = event;
  beginIfUnannounced(event);
  if ((target.closest("button, a") || target.matches("dialog")) && isSlip(target)) drop(event);
}

function onClick(event) {
  beginIfUnannounced(event);
  press.awaitsClick = false;
  // A click that a key made was judged when the key went down.
  if (event.detail && isSlip(event.target)) drop(event);
}

function noteAdded(changes) {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  const paint = nextPaint();
  for (const node of added) sightings.set(node, paint);
}

export function guardPresses() {
  const listeners = {
    pointerdown: beginTap,
    pointerup: (event) => (press.lastAt = event.timeStamp),
    mousedown: onMouseDown,
    click: onClick,
    keydown: onKeyDown,
    keyup: onKeyUp,
  };
  for (const [type, hear] of Object.entries(listeners)) addEventListener(type, hear, true);
  new MutationObserver(noteAdded).observe(document.body, { childList: true, subtree: true });
}
