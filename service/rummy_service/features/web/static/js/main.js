// Shows the screen that the address names. Keys ride in the fragment, which no server is sent.

import { linkScreen } from "./account/link.js";
import { loadGames } from "./api/games.js";
import { followGuest } from "./api/guest.js";
import { shareNudges } from "./api/nudges.js";
import { NO_SUCH_PAGE, Refusal } from "./api/refusal.js";
import { homeScreen } from "./home/home.js";
import { roomFormScreen } from "./home/room-form.js";
import { hearChallenges } from "./match/challenges.js";
import { matchScreen } from "./match/match.js";
import { queueScreen } from "./queue/queue.js";
import { leaderboardScreen } from "./ratings/leaderboard.js";
import { profileScreen } from "./ratings/profile.js";
import { replayScreen } from "./replay/replay.js";
import { notifyOfTurns } from "./table/call.js";
import { callToTables } from "./tournament/calls.js";
import { tournamentFormScreen } from "./tournament/form.js";
import { tournamentsScreen } from "./tournament/list.js";
import { tournamentScreen } from "./tournament/tournament.js";
import { closeDialogs } from "./ui/dialog.js";
import { h } from "./ui/dom.js";
import { setHeader } from "./ui/header.js";
import { toast } from "./ui/notices.js";
import { applyLook } from "./ui/prefs.js";
import { guardPresses } from "./ui/slips.js";

const ROUTES = [
  [/^\/?$/, homeScreen],
  [/^\/link$/, linkScreen],
  [/^\/new$/, roomFormScreen],
  [/^\/match\/(?<id>\w+)$/, matchScreen],
  [/^\/replay\/(?<id>\w+)\/(?<number>\d+)$/, replayScreen],
  [/^\/play\/(?<game>gin|rummy)$/, queueScreen],
  [/^\/player\/(?<id>\w+)$/, profileScreen],
  [/^\/leaderboard\/(?<game>gin|rummy)$/, leaderboardScreen],
  [/^\/tournaments$/, tournamentsScreen],
  [/^\/tournaments\/new$/, tournamentFormScreen],
  [/^\/tournament\/(?<id>\w+)$/, tournamentScreen],
];

let visit = new AbortController();

/** Without the punctuation or spaces that a chat or an email leaves on the end of a link. */
const address = () => location.hash.slice(1).replace(/(%[\da-f]{2}|[^\w/]|_)+$/i, "");

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = address().split("?");
  const [pattern, screen] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];
  const root = h("div.screen", h("p.loading", "Shuffling…"));
  closeDialogs();
  document.getElementById("main").replaceChildren(root);
  scrollTo(0, 0);
  await loadGames();
  signal.throwIfAborted();
  setHeader();
  if (!screen) return deadEnd(root, NO_SUCH_PAGE);
  const asked = { ...Object.fromEntries(new URLSearchParams(query)), ...pattern.exec(path).groups };
  try {
    await screen(root, asked, signal);
  } catch (error) {
    if (signal.aborted || !(error instanceof Refusal)) throw error;
    visit.abort();
    closeDialogs(".passing");
    setHeader();
    if (error.code === "guests_off") noGuests(root, error.message);
    else deadEnd(root, error.message);
  }
}

function deadEnd(root, why) {
  const home = h("a.button.primary", { href: "#/" }, "Back to the start");
  root.replaceChildren(h("section.sheet.narrow", h("h1", "Nothing to show"), h("p", why), home));
}

function noGuests(root, why) {
  const link = h("a.button.primary", { href: "#/link" }, "Enter a code");
  root.replaceChildren(h("section.sheet.narrow", h("h1", "Sign in to play"), h("p", why), link));
}

// Any control may let a refusal rise to here, and leaving a screen aborts whatever it awaited.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  else if (event.reason?.name !== "AbortError") return;
  event.preventDefault();
});
addEventListener("hashchange", route);
applyLook();
guardPresses();
followGuest();
shareNudges();
hearChallenges();
notifyOfTurns();
callToTables();
route();
