// A match against the computer, with no form.

import { quickTarget } from "../api/games.js";
import { openRoom } from "../api/matches.js";
import { chosenRules } from "../ui/rules-field.js";

export function playComputer(game, level, signal, go) {
  const options = { target: quickTarget(game), ...(game === "gin" && chosenRules()) };
  return openRoom({ game, bots: [level], options }, signal, go);
}
