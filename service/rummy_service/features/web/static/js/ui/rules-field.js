// Choosing Gin's rules: a preset, or each rule by itself. The choice is remembered.

import { departures, HOUSE_RULES, PRESETS, rulesInBrief, rulesOf } from "../match/house-rules.js";
import { choice } from "./controls.js";
import { fill, h } from "./dom.js";
import { CHOICES, pref, setPref } from "./prefs.js";
import { keep, kept } from "./storage.js";

/** The options of the next match of Gin. */
export const chosenRules = () => PRESETS[pref("rules")] ?? departures(kept("customRules") ?? {});

function ruleInput([name, value]) {
  const { label, range, standard } = HOUSE_RULES[name];
  const save = (to) => keep("customRules", { ...chosenRules(), [name]: to });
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
  let shown = chosenRules();

  function draw() {
    shown = chosenRules();
    fill(
      detail,
      pref("rules") === "Custom"
        ? h("div.custom-rules", Object.entries(rulesOf(shown)).map(ruleInput))
        : pref("rules") !== "Standard" && h("p.muted", rulesInBrief(shown)),
    );
  }

  function choose(preset) {
    // The first custom rules start from the preset that was on show.
    if (preset === "Custom" && !kept("customRules")) keep("customRules", shown);
    setPref("rules", preset);
    draw();
  }

  draw();
  return h(
    "div.rules-field",
    choice("Rules", "rules", CHOICES.rules, pref("rules"), choose),
    detail,
  );
}
