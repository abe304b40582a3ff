// The start page: a quick game against the computer, the guest's matches, and the lobby.

import { asGuest, guest } from "../api/guest.js";
import { openRoom } from "../api/matches.js";
import { onNudge } from "../api/nudges.js";
import { card, fan } from "../cards/card.js";
import { button, choice, form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { LEVELS, pref, setPref } from "../ui/prefs.js";
import { openSettings } from "../ui/settings.js";
import { matchList } from "./lists.js";

const LOBBY_REFRESH_MS = 15_000;

const tile = (cards, name, line) => [
  h("span", { "aria-hidden": true }, fan(cards)),
  h("strong", name),
  h("small", line),
];

export async function homeScreen(root, _, signal) {
  const start = ({ game, level }) =>
    openRoom({ game, bots: [level], options: { target: game === "gin" ? 100 : null } }, signal);
  const games = {
    gin: tile(["7H", "8H", "9H"], "Gin Rummy", "Knock first · to 100"),
    rummy: tile(["QS", "JK", "AS"], "Rummy", "Go out first · one hand"),
  };
  const spread = ["AS", "TD", "JC", "KS", "QH"].map((code, i) =>
    h("span", { "--i": i - 2 }, card(code)),
  );
  const who = h("p.who");
  const list = (query) => (cursor) =>
    asGuest("GET", "/matches", { query: { limit: 6, ...query, cursor }, signal });
  const mine = matchList("My matches", "Your matches will be kept here.", [list({})]);
  const lobby = matchList("Lobby", "No public table is open. Open a room, and make it public.", [
    list({ visibility: "public", status: "waiting" }),
    list({ visibility: "public", status: "playing" }),
  ]);

  fill(
    root,
    h(
      "div.home",
      h(
        "div.hero",
        h("div.spread", { "aria-hidden": true }, spread),
        h("h1", "Take a seat."),
        h(
          "p",
          "Gin Rummy and Rummy, with friends or the computer. No sign-up, and every deal can be checked.",
        ),
      ),
      h(
        "section.sheet.quick",
        { "aria-label": "Play the computer" },
        form(
          start,
          choice("Game", "game", games, pref("game"), (game) => setPref("game", game)),
          choice("Computer’s level", "level", LEVELS, pref("level"), (level) =>
            setPref("level", level),
          ),
          submitButton("Start"),
        ),
        h("a.button", { href: "#/new" }, "Open a room for friends or more bots"),
        who,
      ),
      mine.element,
      lobby.element,
      h(
        "p.footnote",
        "This table is a thin client of a public ",
        h("a", { href: "/docs" }, "REST API"),
        ".",
      ),
    ),
  );

  async function showName() {
    fill(
      who,
      h("span", "Playing as ", h("bdi", (await guest()).name)),
      button("Change", openSettings, { is: { quiet: true } }),
    );
  }
  addEventListener("renamed", showName, { signal });
  const refreshing = setInterval(() => document.hidden || lobby.refresh(), LOBBY_REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refreshing));
  await Promise.all([mine.refresh(), lobby.refresh()]);
  await showName();
  onNudge(mine.refresh, signal);
}
