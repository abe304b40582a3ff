// Choosing Gin's rules: a preset, or each rule by itself. The choice is remembered.

import { departures, HOUSE_RULES, PRESETS, rulesInBrief, rulesOf } from "../match/house-rules.js";
import { choice } from "./controls.js";
import { fill, h } from "./dom.js";
import { CHOICES, pref, setPref } from "./prefs.js";
import { keep, kept } from "./storage.js";

const stored = () => ({ preset: pref("rules"), custom: kept("customRules") });

/** This tab's choice. Storage has that of whichever tab chose last. */
let current = stored();

/** The options of the next match of Gin. */
export const chosenRules = () => PRESETS[current.preset] ?? departures(current.custom ?? {});

function choose(preset, custom) {
  current = { preset, custom };
  if (custom) keep("customRules", custom);
  setPref("rules", preset);
}

function ruleInput([name, value]) {
  const { label, range, standard } = HOUSE_RULES[name];
  const save = (to) => choose("Custom", { ...chosenRules(), [name]: to });
  if (!range) {
    const onchange = ({ target }) => save(target.checked);
    return h("label.tick", h("input", { type: "checkbox", checked: value, onchange }), label);
  }
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: range[0],
    max: range[1],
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
    const rules = chosenRules();
    fill(
      detail,
      current.preset === "Custom"
        ? h("div.custom-rules", Object.entries(rulesOf(rules)).map(ruleInput))
        : current.preset !== "Standard" && h("p.muted", rulesInBrief(rules)),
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
    choice("Rules", "rules", CHOICES.rules, current.preset, onChoose),
    detail,
  );
}
