// The field for the guest's name. What is typed is saved on leaving the field or its screen.

import { guest, refreshGuest, rename } from "../api/guest.js";
import { h } from "./dom.js";

/** `signal` aborts when the field is taken away. */
export function nameField(signal) {
  let isEdited = false;
  let saving = null;
  const input = h("input", {
    name: "name",
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    "data-key": "name",
    oninput: () => (isEdited = true),
    onchange: () => save(),
  });

  /** `evenUnedited` is for a Save button, which must leave the guest with the name on show. */
  function save({ evenUnedited } = {}) {
    if (isEdited || evenUnedited) {
      isEdited = false;
      saving = rename(input.value).catch((error) => {
        isEdited = true;
        throw error;
      });
    }
    return saving;
  }

  async function show() {
    const { name } = await guest();
    if (!isEdited) input.value = name;
  }

  show();
  refreshGuest();
  addEventListener("renamed", show, { signal });
  signal.addEventListener("abort", () => void save());
  return { element: h("label.field", "Your name", input), save };
}
