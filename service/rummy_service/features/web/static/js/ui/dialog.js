// Modal dialogs, on the browser's own, which traps the focus and gives it back.

import { button, primary } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { guardUncovered } from "./slips.js";

const overlay = document.getElementById("overlay");

/** All that is outside a modal dialog is inert and lies under it, so the overlay moves into it. */
function placeOverlay() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (overlay.parentNode !== top) top.append(overlay);
}

export function openDialog(title, ...content) {
  const shut = () => (dialog.close(), guardUncovered(), placeOverlay());
  const close = button(icon("close"), shut, { is: { quiet: true }, "aria-label": "Close" });
  const dialog = h(
    "dialog.sheet",
    {
      "aria-label": title,
      onclose: () => (placeOverlay(), dialog.remove()),
      onmousedown: (event) => event.target === dialog && shut(),
      oncancel: guardUncovered,
    },
    h("div.dialog-head", h("h2", title), close),
    h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  placeOverlay();
  return dialog;
}

/** Marks a dialog as true of this moment in a match only, for `closeDialogs(".passing")`. */
export const passing = (dialog) => dialog.classList.add("passing");

export function closeDialogs(kind = "") {
  for (const dialog of document.querySelectorAll(`dialog${kind}`)) dialog.close();
  guardUncovered();
  placeOverlay();
}

export function confirmFirst(question, consequence, verb, act) {
  closeDialogs();
  const no = button("Cancel", () => closeDialogs());
  const yes = primary(verb, () => (closeDialogs(), act()));
  return openDialog(question, h("p", consequence), h("div.buttons", no, yes));
}
