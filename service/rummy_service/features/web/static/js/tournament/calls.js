// Calls the guest to their table in a tournament, on whatever screen they are.

import { asGuest } from "../api/guest.js";
import { matchApi, matchLink } from "../api/matches.js";
import { nudgeAlarm, onNudge } from "../api/nudges.js";
import { Refusal } from "../api/refusal.js";
import { chime } from "../table/call.js";
import { clock, tickClocks } from "../table/seats.js";
import { fill, h } from "../ui/dom.js";
import { forget, keep, kept } from "../ui/storage.js";
import { tournamentLink } from "./api.js";

const LOOK_MS = 30_000;

const isInPlay = ({ status, you }) =>
  ["open", "playing"].includes(status) && you?.status === "entered";

/** Most guests are in no tournament, and their pages never ask. */
export function expectCalls(tournament) {
  if (isInPlay(tournament)) keep("inTournament", true);
}

async function ownMatches(signal) {
  const list = (status) => asGuest("GET", "/tournaments", { query: { status }, signal });
  const live = (await Promise.all(["open", "playing"].map(list))).flatMap(({ items }) => items);
  if (!live.some(isInPlay)) forget("inTournament");
  const ids = live.map(({ you }) => you?.match_id).filter(Boolean);
  return Promise.all(ids.map((id) => matchApi(id, null, signal).get()));
}

const isOnShow = ({ id, tournament_id: tournament }) =>
  [matchLink(id), tournamentLink(tournament)].some((link) => location.hash.startsWith(link));

function callTo(match) {
  if (match.status === "playing") {
    return h("a", { href: matchLink(match.id) }, "Back to your table");
  }
  const words = match.you === null ? "Your table is ready" : "Waiting for your rival";
  return h(
    "a",
    { href: tournamentLink(match.tournament_id) },
    words,
    clock(match.expires_at, "Time to sit down"),
  );
}

/** The call lies over the header's title, where no finger is in the middle of a turn. */
export async function callToTables() {
  const { signal } = new AbortController();
  const alarm = nudgeAlarm(signal, () => false);
  const banner = h("div.table-call", { role: "alert" });
  let [matches, called] = [[], null];

  function show() {
    const match = matches.find((each) => each.status !== "finished" && !isOnShow(each));
    const call = match ? `${match.id} ${match.status} ${match.you} ${match.expires_at}` : null;
    if (call !== called) fill(banner, match && callTo(match));
    if (match?.you === null && call !== called) chime();
    called = call;
    tickClocks(banner);
  }

  onNudge((nudge) => {
    if (nudge?.reason === "invited") keep("inTournament", true);
    if (["invited", "started", "ended"].includes(nudge?.reason)) alarm.ring();
  }, signal);
  addEventListener("hashchange", () => (show(), alarm.ring()));
  setInterval(() => called && tickClocks(banner), 250);
  document.getElementById("header").after(banner);
  for (;;) {
    try {
      matches = kept("inTournament") ? await ownMatches(signal) : [];
    } catch (error) {
      // Nobody asked for this, so a refusal is not worth a notice.
      if (!(error instanceof Refusal)) throw error;
    }
    show();
    await alarm.sleep(LOOK_MS);
  }
}
