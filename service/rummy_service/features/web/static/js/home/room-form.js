// The form that opens a room.

import { gameOf } from "../api/games.js";
import { openRoom } from "../api/matches.js";
import { choice, form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { nameField } from "../ui/name-field.js";
import { CHOICES, LEVELS, pref } from "../ui/prefs.js";
import { chosenRules, rulesField } from "../ui/rules-field.js";

const CLOCKS = [
  [0, "None"],
  [30, "30 s"],
  [60, "1 min"],
  [300, "5 min"],
  [86_400, "1 day"],
];
const numbers = (values) => values.map((value) => [value, value]);

export function roomFormScreen(root, _, signal) {
  const plan = {
    game: pref("game"),
    seats: 2,
    length: "target",
    opening: gameOf("rummy").options.opening.default,
    clock: 0,
    visibility: "private",
    assist: "on",
  };
  const name = nameField(signal);
  const target = h("input", {
    name: "target",
    type: "number",
    required: true,
  });
  function resetTarget() {
    const { options, usual_target: value } = gameOf(plan.game);
    Object.assign(target, { min: options.target.min, max: options.target.max, value });
  }
  const rivalFields = () =>
    Array.from(
      { length: Math.min(plan.seats, gameOf(plan.game).seats.at(-1)) - 1 },
      (__, i) => `rival-${i}`,
    );

  async function open(fields) {
    await name.save();
    const rivals = rivalFields().map((key) => fields[key]);
    const options = {
      target: Number(fields.target) || null,
      opening: Number(fields.opening) || null,
      turn_seconds: Number(fields.clock) || null,
      assist: fields.assist === "on",
      ...(fields.game === "gin" && chosenRules()),
    };
    const bots = rivals.filter((rival) => rival !== "person");
    await openRoom(
      { game: fields.game, seats: rivals.length + 1, bots, options, visibility: fields.visibility },
      signal,
    );
  }

  function field(legend, key, options) {
    return choice(legend, key, options, plan[key] ?? "person", (value) => {
      plan[key] = value;
      if (key === "game") resetTarget();
      if (["game", "seats", "length"].includes(key)) draw();
    });
  }

  function draw() {
    const { seats, options } = gameOf(plan.game);
    const players = h(
      "div.column",
      name.element,
      field("Game", "game", Object.entries(CHOICES.game)),
      seats.length > 1 && field("Seats", "seats", numbers(seats)),
      plan.game === "gin" && rulesField(),
      rivalFields().map((key, i) =>
        field(`Rival ${i + 1}: a person, or a bot`, key, { person: "Person", ...LEVELS }),
      ),
    );
    const terms = h(
      "div.column",
      field("Length", "length", { one: "One hand", target: "To a target" }),
      plan.length === "target" && h("label.field", "Target score", target),
      options.opening && field("Opening", "opening", numbers(options.opening.choices)),
      field("Clock for each turn", "clock", CLOCKS),
      field("Hints and auto-play", "assist", { on: "Allowed", off: "Off" }),
      field("Who can join", "visibility", { private: "By invite", public: "Anyone" }),
    );
    fill(
      root,
      h(
        "section.sheet.room-form",
        h("h1", "Open a room"),
        form(open, players, terms, submitButton("Open the room")),
      ),
    );
  }

  setHeader({ title: "New room" });
  resetTarget();
  draw();
}
