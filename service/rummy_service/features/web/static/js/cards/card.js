// Cards as elements. Each face is drawn once, and every card that shows it refers to that drawing.

import { h, svg } from "../ui/dom.js";
import { fullFace, plainFace } from "./faces.js";
import { spoken } from "./names.js";

const drawings = svg("svg.drawings", { "aria-hidden": true });
document.body.append(drawings);

function face(kind, draw, code) {
  const id = `${kind}-${code}`;
  if (!document.getElementById(id)) drawings.append(svg("symbol", { id }, draw(code)));
  return svg(`use.${kind}`, { href: `#${id}` });
}

/** With an `onclick` it is a button. A `tag` is a word shown on the card, and spoken after its name. */
export function card(code, { tag, note, ...props } = {}) {
  const label = [spoken(code), tag, note].filter(Boolean).join(", ");
  const kind = props.onclick ? { type: "button" } : { role: "img" };
  return h(
    props.onclick ? "button.card" : "span.card",
    { ...kind, "data-card": code, "aria-label": label, ...props },
    svg(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": true },
      face("full", fullFace, code),
      face("plain", plainFace, code),
    ),
    tag && h("span.tag", tag),
  );
}

export const cardBack = () => h("span.card.back");

/** Overlapping cards. `propsOf(code, index)` may mark some of them. */
export const fan = (codes, propsOf = () => ({}), props = {}) =>
  h(
    "span.fan",
    props,
    codes.map((code, index) => card(code, propsOf(code, index))),
  );
