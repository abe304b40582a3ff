// The field for the guest's name. What is typed is saved on leaving the field or its screen.

import { guest, rename } from "../api/guest.js";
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

  function save() {
    if (isEdited) {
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
  addEventListener("renamed", show, { signal });
  signal.addEventListener("abort", () => void save());
  return { element: h("label.field", "Your name", input), save };
}
