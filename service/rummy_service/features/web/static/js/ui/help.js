// The dialog of rules, terms, tips and controls.

import { fan } from "../cards/card.js";
import { presetOf } from "../match/house-rules.js";
import { choice } from "./controls.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { CONTROLS, GUIDES } from "./guides.js";
import { CHOICES } from "./prefs.js";
import { chosenRules } from "./rules-field.js";

const terms = (entries) =>
  h(
    "dl",
    Object.entries(entries).map(([term, text]) => [h("dt", term), h("dd", text)]),
  );
const list = (tag, lines) =>
  h(
    tag,
    lines.map((line) => h("li", line)),
  );

export function aimAndExamples(game) {
  const { aim, examples } = GUIDES[game];
  const shown = Object.entries(examples).map(([caption, cards]) =>
    h("figure", fan(cards.split(" ")), h("figcaption", caption)),
  );
  return [h("p.lead", aim), h("div.examples", shown)];
}

function guide(game, options) {
  const { rules, words, tips } = GUIDES[game];
  return [
    aimAndExamples(game),
    [h("h3", game === "gin" ? `${presetOf(options)} rules` : "Rules"), list("ol", rules(options))],
    [h("h3", "Terms"), terms(words)],
    [h("h3", "Tips"), list("ul", tips)],
    [h("h3", "Controls"), terms(CONTROLS)],
  ];
}

/** `options` are those of the match on show. Away from one, Gin has the rules last chosen. */
export function openHelp(game, options) {
  const guideTo = (to) => guide(to, (to === game && options) || chosenRules());
  const text = h("div.guide", guideTo(game));
  openDialog(
    "How to play",
    choice("Game", "guide-game", CHOICES.game, game, (to) => fill(text, guideTo(to))),
    text,
  );
}
