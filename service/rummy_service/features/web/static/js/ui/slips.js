// Keeps the tail of a double tap, or of a double Enter, from pressing whatever took the place of the
// control that was meant. Controls under `data-repeatable` are meant to be pressed twice running.

import { h } from "./dom.js";

const DOUBLE_TAP_MS = 500;
/** About how long it takes to notice that the screen has changed. */
const REACTION_MS = 300;

let lastTap = null;
let keysHeld = null;

/** Covers a spot, or the whole screen, with something that takes taps and does nothing. */
function shield(spot, ms) {
  const cover = h("div.shield", {
    is: { spot },
    "--x": spot && `${spot.x}px`,
    "--y": spot && `${spot.y}px`,
    onmousedown: (event) => event.preventDefault(),
    // A finger that is down when the time is up must not land on what lies below.
    onpointerdown: () => (clearTimeout(timer), (timer = setTimeout(lift, REACTION_MS))),
  });
  const lift = () => cover.remove();
  let timer = setTimeout(lift, ms);
  document.getElementById("overlay").append(cover);
}

function holdKeys(ms) {
  clearTimeout(keysHeld);
  keysHeld = ms ? setTimeout(() => (keysHeld = null), ms) : null;
}

/** For when the answer to a press arrives: an impatient second press may be on its way. */
export function guardLastPress() {
  if (lastTap) shield(lastTap, REACTION_MS);
  else if (!keysHeld) holdKeys(REACTION_MS);
}

/** For when one screen takes the place of another. */
export function guardScreen() {
  shield(null, REACTION_MS);
  if (!keysHeld) holdKeys(REACTION_MS);
}

const isRepeatable = (target) => target.closest("[data-repeatable], input, summary");

export function guardPresses() {
  let isTail = false;

  function onClick({ detail, target, clientX: x, clientY: y }) {
    if (!detail || !target.closest("button, a")) return;
    lastTap = { x, y };
    if (!isRepeatable(target)) shield(lastTap, DOUBLE_TAP_MS);
  }

  function onKey(event) {
    lastTap = null;
    if (event.key !== "Enter" && event.key !== " ") return holdKeys(0);
    if (event.target.matches("input")) return (isTail = false);
    if (event.type === "keydown") {
      isTail = event.repeat || keysHeld !== null;
      if (!isTail && !isRepeatable(event.target)) holdKeys(DOUBLE_TAP_MS);
    }
    if (isTail) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  // Space presses a button when it is let go.
  addEventListener("keyup", (event) => event.key === " " && onKey(event), { capture: true });
}
