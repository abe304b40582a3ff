// The start page: Play now, a quick game against the computer, the guest's matches, and the lobby.

import { asGuest, guest } from "../api/guest.js";
import { sleep } from "../api/http.js";
import { openRoom, usualTarget } from "../api/matches.js";
import { nudgeAlarm } from "../api/nudges.js";
import { card, fan } from "../cards/card.js";
import { leaderboardLink, profileLink } from "../ratings/words.js";
import { button, choice, form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { LEVELS, pref, setPref } from "../ui/prefs.js";
import { chosenRules, rulesField } from "../ui/rules-field.js";
import { openSettings } from "../ui/settings.js";
import { matchList, wantsMe } from "./lists.js";

const REFRESH_MS = 15_000;
/** A table of bots can nudge many times a second. */
const LEAST_GAP_MS = 400;

const tile = (cards, name, line) => [
  h("span", { "aria-hidden": true }, fan(cards)),
  h("strong", name),
  h("small", line),
];

export async function homeScreen(root, _, signal) {
  function start({ game, level }) {
    const options = { target: usualTarget(game), ...(game === "gin" && chosenRules()) };
    return openRoom({ game, bots: [level], options }, signal);
  }
  const rules = h("div.rules-slot");
  const showRules = (game) => fill(rules, game === "gin" && rulesField());
  showRules(pref("game"));
  const games = {
    gin: tile(["7H", "8H", "9H"], "Gin Rummy", "Knock first · to 100"),
    rummy: tile(["QS", "JK", "AS"], "Rummy", "Go out first · one hand"),
  };
  const spread = ["AS", "TD", "JC", "KS", "QH"].map((code, i) =>
    h("span", { "--i": i - 2 }, card(code)),
  );
  // Another tab may have changed the kept game, so it is the one on show that counts.
  const chosenGame = () => root.querySelector("[name=game]:checked").value;
  const go = (link) => async () => (location.hash = await link());
  const playNow = button(
    ["Play now", h("small", "A rated match against a person")],
    go(() => `#/play/${chosenGame()}`),
    { is: { primary: true, large: true, "play-now": true }, "data-key": "Play now" },
  );
  const standings = h(
    "div.buttons.standings",
    button(
      "Leaderboard",
      go(() => leaderboardLink(chosenGame())),
    ),
    button(
      "My profile",
      go(async () => profileLink((await guest()).id)),
    ),
  );
  const who = h("p.who");
  const list = (query) => (cursor) =>
    asGuest("GET", "/matches", { query: { limit: 6, ...query, cursor }, signal });
  const mine = matchList("My matches", "Matches that you start or join are listed here.", [
    list({ turn: "mine", limit: 100 }),
    list({ status: "playing,waiting", limit: 100 }),
    list({ status: "finished" }),
  ]);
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
        { "aria-label": "Play" },
        form(
          start,
          choice("Game", "game", games, pref("game"), (game) => {
            setPref("game", game);
            showRules(game);
          }),
          playNow,
          h("p.or", "or play the computer"),
          rules,
          choice("Computer’s level", "level", LEVELS, pref("level"), (level) =>
            setPref("level", level),
          ),
          submitButton("Start"),
        ),
        h("a.button", { href: "#/new" }, "Open a room for friends or more bots"),
        standings,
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
  await showName();

  async function keepFresh(alarm, refresh) {
    for (;;) {
      await refresh();
      await sleep(LEAST_GAP_MS, signal);
      await alarm.sleep(REFRESH_MS);
    }
  }
  async function refreshMine() {
    const count = (await mine.refresh()).filter(wantsMe).length;
    fill(mine.tally, count > 0 && h("span.pill", `${count} waiting for you`));
    document.title = `${count ? `(${count}) ` : ""}Rummy table`;
  }
  await Promise.all([
    keepFresh(nudgeAlarm(signal), refreshMine),
    keepFresh(
      nudgeAlarm(signal, () => false),
      lobby.refresh,
    ),
  ]);
}
