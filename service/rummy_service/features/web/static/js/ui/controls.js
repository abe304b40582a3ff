// Buttons and form fields.

import { h } from "./dom.js";
import { announce, toast } from "./notices.js";

/** An event handler that ignores further presses until its work is done. */
function oneAtATime(act) {
  let working = false;
  return async (event) => {
    event.preventDefault();
    if (working) return;
    working = true;
    try {
      await act(event);
    } finally {
      working = false;
    }
  };
}

export function button(label, act, props = {}) {
  const key = typeof label === "string" ? label : props["aria-label"];
  return h(
    "button.button",
    { type: "button", "data-key": key, onclick: oneAtATime(act), ...props },
    label,
  );
}

export const primary = (label, act, props) =>
  button(label, act, { is: { primary: true }, ...props });

/** `submit` is given the fields by name. */
export function form(submit, ...children) {
  const onsubmit = oneAtATime((event) => submit(Object.fromEntries(new FormData(event.target))));
  return h("form.form", { onsubmit }, children);
}

export const submitButton = (label) =>
  h("button.button.primary.large", { "data-key": label }, label);

/** Radio buttons. `options` is an object or a list of pairs, from value to label. */
export function choice(legend, name, options, chosen, onchoose = () => {}) {
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  const radios = pairs.map(([value, label]) => {
    const checked = String(value) === String(chosen);
    const onchange = () => onchoose(value);
    const input = h("input", {
      type: "radio",
      name,
      value,
      checked,
      onchange,
      "data-key": `${name} ${value}`,
    });
    return h("label", input, h("span", label));
  });
  return h("fieldset.choice", { "data-name": name }, h("legend", legend), h("div", radios));
}

/** A link to pass on. Outside HTTPS there is no clipboard, so the text is left selected. */
export function linkField(label, hash) {
  const value = new URL(hash, location.href).href;
  const input = h("input", {
    readonly: true,
    value,
    "data-key": label,
    onfocus: () => input.select(),
  });
  async function copy() {
    try {
      await navigator.clipboard.writeText(input.value);
      copier.textContent = copier.ariaLabel = "Copied";
      announce("Link copied.");
    } catch {
      input.focus();
      toast("The link is selected: copy it from there.", "good");
    }
  }
  const copier = button("Copy", copy, {
    "aria-label": `Copy: ${label}`,
    "data-key": `copy ${label}`,
  });
  return h("div.link-field", h("label.field", label, input), copier);
}
