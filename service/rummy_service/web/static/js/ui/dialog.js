// Modal dialogs, on the browser's own, which traps the focus and gives it back.

import { button, primary } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

export function openDialog(title, ...content) {
  const close = button(icon("close"), () => dialog.close(), {
    is: { quiet: true },
    "aria-label": "Close",
  });
  const dialog = h(
    "dialog.sheet",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && dialog.close(),
    },
    h("div.dialog-head", h("h2", title), close),
    h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function confirmFirst(question, consequence, verb, act) {
  closeDialogs();
  const yes = primary(verb, () => (closeDialogs(), act()));
  openDialog(question, h("p", consequence), h("div.buttons", button("Cancel", closeDialogs), yes));
}
