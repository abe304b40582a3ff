// The start page: Play now, a quick game against the computer, the guest's matches, and the lobby.

import { recoveryOffer } from "../account/recovery.js";
import { quickTarget } from "../api/games.js";
import { asGuest, guest, refreshGuest } from "../api/guest.js";
import { sleep } from "../api/http.js";
import { nudgeAlarm } from "../api/nudges.js";
import { card, fan } from "../cards/card.js";
import { leaderboardLink, profileLink } from "../ratings/words.js";
import { openGuidedHand } from "../table/guided.js";
import { button, choice, form, submitButton } from "../ui/controls.js";
import { fill, h, plural } from "../ui/dom.js";
import { LEVELS, pref, setPref } from "../ui/prefs.js";
import { rulesField } from "../ui/rules-field.js";
import { openSettings } from "../ui/settings.js";
import { playComputer } from "./computer.js";
import { matchList } from "./lists.js";
import { arranger, isNewResult, wantsMe } from "./my-matches.js";

const REFRESH_MS = 15_000;
/** A table of bots can nudge many times a second. */
const LEAST_GAP_MS = 400;

const tile = (cards, name, line) => [
  h("span", { "aria-hidden": true }, fan(cards)),
  h("strong", name),
  h("small", line),
];

export async function homeScreen(root, _, signal) {
  const rules = h("div.rules-slot");
  const showRules = (game) => fill(rules, game === "gin" && rulesField());
  showRules(pref("game"));
  const games = {
    gin: tile(["7H", "8H", "9H"], "Gin Rummy", `Knock first · to ${quickTarget("gin")}`),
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
    asGuest("GET", "/matches", { query: { limit: 10, ...query, cursor }, signal });
  const mine = matchList(
    "My matches",
    "Matches that you start or join are listed here.",
    [
      list({ turn: "mine", limit: 100 }),
      list({ status: "playing,waiting", limit: 100 }),
      list({ status: "finished" }),
    ],
    arranger(signal),
  );
  const lobby = matchList("Lobby", "No public table is open. Open a room, and make it public.", [
    list({ visibility: "public", status: "waiting" }),
    list({ visibility: "public", status: "playing" }),
  ]);

  const call = h("div.call");
  const hero = h(
    "div.hero",
    h("div.spread", { "aria-hidden": true }, spread),
    h("h1", "Take a seat."),
    h(
      "p",
      "Gin Rummy and Rummy, with friends or the computer. No sign-up, and every deal can be checked.",
    ),
    call,
  );
  const quick = h(
    "section.sheet.quick",
    { "aria-label": "Play" },
    form(
      ({ game, level }) => playComputer(game, level, signal),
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
      h(
        "div.starts",
        submitButton("Start"),
        button("Learn with a guided hand", () => openGuidedHand(chosenGame())),
      ),
    ),
    h("a.button", { href: "#/new" }, "Open a room for friends or more bots"),
    h("a.button", { href: "#/tournaments" }, "Tournaments"),
    standings,
    who,
    recoveryOffer(signal),
  );
  const footnote = h(
    "p.footnote",
    "This table is a thin client of a public ",
    h("a", { href: "/docs" }, "REST API"),
    ".",
  );

  async function showName() {
    fill(
      who,
      h("span", "Playing as ", h("bdi", (await guest()).name)),
      button("Change", openSettings, { is: { quiet: true } }),
    );
  }

  async function refreshMine() {
    const matches = await mine.refresh();
    const [waiting, results] = [wantsMe, isNewResult].map((is) => matches.filter(is).length);
    const news = [waiting && `${waiting} waiting for you`, results && plural(results, "new result")]
      .filter(Boolean)
      .join(" · ");
    if (news !== mine.tally.textContent) {
      fill(mine.tally, news && h("span.pill", news));
      fill(call, news && button(`My matches: ${news}`, () => mine.element.scrollIntoView()));
    }
    document.title = `${waiting ? `(${waiting}) ` : ""}Rummy table`;
    return matches;
  }

  async function keepFresh(alarm, refresh) {
    for (;;) {
      await sleep(LEAST_GAP_MS, signal);
      await alarm.sleep(REFRESH_MS);
      await refresh();
    }
  }

  const [onMine, onAny] = [nudgeAlarm(signal), nudgeAlarm(signal, () => false)];
  addEventListener("renamed", showName, { signal });
  const [matches] = await Promise.all([refreshMine(), lobby.refresh(), showName()]);
  // Settled once, so that nothing moves under a finger. Later news is told in the hero's `call`.
  const underWay = matches.some((match) => match.status !== "finished" || isNewResult(match));
  fill(
    root,
    h(
      "div.home",
      { is: { "under-way": underWay } },
      h("div.side", hero, mine.element),
      h("div.side", quick, lobby.element),
      footnote,
    ),
  );
  await Promise.all([
    keepFresh(onMine, refreshMine),
    keepFresh(onAny, () => Promise.all([lobby.refresh(), refreshGuest()])),
  ]);
}
