// Telling the player something: a passing message, the connection's state, and speech.

import { fill, h } from "./dom.js";

let toastTimer;

export function toast(text, tone = "bad") {
  const box = document.getElementById("toast");
  clearTimeout(toastTimer);
  fill(box, text && h(`p.notice.${tone}`, text));
  if (text) toastTimer = setTimeout(() => fill(box), 2000 + 60 * text.length);
}

export function showConnection(trouble) {
  const box = document.getElementById("connection");
  if (box.textContent !== trouble) fill(box, trouble && h("p.notice.offline", trouble));
}

export function announce(text) {
  const log = document.getElementById("spoken");
  log.append(h("p", text));
  if (log.children.length > 12) log.firstChild.remove();
}
