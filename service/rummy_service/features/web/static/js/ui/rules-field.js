// Choosing Gin's rules: a preset, or each rule by itself. The choice is remembered.

import { departures, houseRules, presets, rulesInBrief } from "../match/house-rules.js";
import { choice } from "./controls.js";
import { fill, h } from "./dom.js";
import { keep, kept } from "./storage.js";

/** This tab's choice. Storage has that of whichever tab chose last. */
let current = { preset: kept("rules"), custom: kept("customRules") };

const titles = () => [...Object.keys(presets()), "Custom"];
const chosenTitle = () => titles().find((title) => title === current.preset) ?? titles()[0];

/** The options of the next match of Gin. */
export const chosenRules = () => presets()[chosenTitle()] ?? departures(current.custom ?? {});

function choose(preset, custom) {
  current = { preset, custom };
  keep("rules", preset);
  if (custom) keep("customRules", custom);
}

function ruleInput({ name, label, type, min, max, default: standard }) {
  const value = chosenRules()[name] ?? standard;
  const save = (to) => choose("Custom", { ...chosenRules(), [name]: to });
  if (type === "boolean") {
    const onchange = ({ target }) => save(target.checked);
    return h("label.tick", h("input", { type: "checkbox", checked: value, onchange }), label);
  }
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min,
    max,
    value,
    required: standard !== null,
    placeholder: standard === null && "No big gin",
    // The form will not be sent while a number is out of range.
    oninput: () => input.validity.valid && save(input.value ? input.valueAsNumber : null),
  });
  return h("label.field", label, input);
}

export function rulesField() {
  const detail = h("div");

  function draw() {
    fill(
      detail,
      chosenTitle() === "Custom"
        ? h("div.custom-rules", houseRules().map(ruleInput))
        : chosenTitle() !== "Standard" && h("p.muted", rulesInBrief(chosenRules())),
    );
  }

  function onChoose(preset) {
    // The first custom rules start from the preset that was on show.
    choose(preset, current.custom ?? (preset === "Custom" ? chosenRules() : null));
    draw();
  }

  draw();
  return h(
    "div.rules-field",
    choice(
      "Rules",
      "rules",
      titles().map((title) => [title, title]),
      chosenTitle(),
      onChoose,
    ),
    detail,
  );
}
