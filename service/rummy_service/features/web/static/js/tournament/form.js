// The form that makes a tournament.

import { gameOf } from "../api/games.js";
import { asGuest } from "../api/guest.js";
import { PAUSE_SECONDS } from "../api/matches.js";
import { choice, form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { CHOICES, pref } from "../ui/prefs.js";
import { chosenRules, rulesField } from "../ui/rules-field.js";
import { tournamentLink } from "./api.js";
import { FORMATS } from "./words.js";

const CLOCKS = [
  [30, "30 s"],
  [60, "1 min"],
  [300, "5 min"],
];
const WAITS = [
  [120, "2 min"],
  [300, "5 min"],
  [900, "15 min"],
];
const ROUNDS = [["", "Auto"], ...[3, 4, 5, 7].map((count) => [count, count])];
const ABOUT = {
  knockout: "Lose once and you are out.",
  swiss: "Everybody plays every round, against players with the same score.",
};

export function tournamentFormScreen(root, _, signal) {
  const plan = {
    game: pref("game"),
    format: "knockout",
    rounds: "",
    length: "one",
    start: "owner",
    clock: 60,
    wait: 120,
    assist: "off",
    visibility: "private",
  };
  const title = h("input", { name: "title", required: true, maxlength: 40, autocomplete: "off" });
  const time = h("input", { name: "time", type: "datetime-local", required: true });
  const more = h("details");

  async function make(fields) {
    const body = {
      name: fields.title,
      game: plan.game,
      format: plan.format,
      rounds: Number(fields.rounds) || null,
      starts_at: fields.time ? new Date(fields.time).toISOString() : null,
      show_up_seconds: plan.wait,
      visibility: plan.visibility,
      options: {
        target: plan.length === "target" ? gameOf(plan.game).usual_target : null,
        turn_seconds: plan.clock,
        pause_seconds: PAUSE_SECONDS,
        assist: plan.assist === "on",
        ...(plan.game === "gin" && chosenRules()),
      },
    };
    const made = await asGuest("POST", "/tournaments", { body, signal });
    location.replace(tournamentLink(made.id, made.invite));
  }

  const field = (legend, key, options) =>
    choice(legend, key, options, plan[key], (value) => {
      plan[key] = value;
      if (["game", "format", "start"].includes(key)) draw();
    });

  function draw() {
    const lengths = { one: "One hand", target: `To ${gameOf(plan.game).usual_target}` };
    fill(
      more,
      h("summary", "Rules, clocks and who can enter"),
      h(
        "div.column",
        plan.game === "gin" && rulesField(),
        field("Clock for each turn", "clock", CLOCKS),
        field("Time to sit down at each table", "wait", WAITS),
        field("Hints and auto-play", "assist", { off: "Off", on: "Allowed" }),
        field("Who can enter", "visibility", { private: "By invite", public: "Anyone" }),
      ),
    );
    const fields = form(
      make,
      h("label.field", "Its name", title),
      field("Game", "game", CHOICES.game),
      h("div.explained", field("Format", "format", FORMATS), h("p.muted", ABOUT[plan.format])),
      plan.format === "swiss" && field("Rounds", "rounds", ROUNDS),
      field("Each match", "length", lengths),
      field("It starts", "start", { owner: "When I say", time: "At a set time" }),
      plan.start === "time" && h("label.field", "Date and time", time),
      more,
      submitButton("Make the tournament"),
    );
    fill(root, h("section.sheet.narrow", h("h1", "Make a tournament"), fields));
  }

  setHeader({ title: "New tournament", back: { href: "#/tournaments", label: "Tournaments" } });
  draw();
}
