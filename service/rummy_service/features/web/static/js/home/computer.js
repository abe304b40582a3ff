// A match against the computer, with no form.

import { openRoom, usualTarget } from "../api/matches.js";
import { chosenRules } from "../ui/rules-field.js";

export function playComputer(game, level, signal, go) {
  const options = { target: usualTarget(game), ...(game === "gin" && chosenRules()) };
  return openRoom({ game, bots: [level], options }, signal, go);
}
