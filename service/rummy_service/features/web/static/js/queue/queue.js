// The screen of Play now: the wait for a rival, and the way out of it.

import { serverNow } from "../api/http.js";
import { matchLink } from "../api/matches.js";
import { cardBack } from "../cards/card.js";
import { playComputer } from "../home/computer.js";
import { gameName, terms } from "../match/words.js";
import { button, primary } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { toast } from "../ui/notices.js";
import { pref } from "../ui/prefs.js";
import { askForTicket, followTicket, giveUp, giveUpAtOnce } from "./ticket.js";

const QUIET_MS = 30_000;

/** A new search waits for the last to be given up, or it would be handed the same ticket. */
let leaving = Promise.resolve();

/** Takes this screen's place in the history, so that Back does not join the queue again. */
const enter = (match) => location.replace(matchLink(match.id));

const minutes = (ms) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

export async function queueScreen(root, { game }, signal) {
  const [heading, about] = [h("h1", "Finding a rival"), h("p.muted")];
  const [news, time] = [h("p.progress", { role: "status" }), h("p.waited", { role: "timer" })];
  const backs = [0, 1, 2].map((i) => h("span", { "--i": i }, cardBack()));
  const cancel = button("Cancel", () => location.replace("#/"));
  const computer = button("Play the computer instead", async () => {
    wantsComputer = true;
    await giveUp((await asking).id);
  });
  let ticket, room, wasLetDown, wantsComputer, match;

  function tell() {
    if (!ticket) return;
    const waited = Math.max(0, serverNow() - Date.parse(ticket.created_at));
    const held = Date.parse(ticket.held_until) - serverNow();
    let words = "Players near your rating come first.";
    if (waited > QUIET_MS) {
      words = "It is quiet just now. Wait on, or play the computer.";
    }
    if (wasLetDown) words = "Your rival did not sit down. You have kept your place.";
    if (held > 0) words = "You left your last matches early, so the search starts after a wait.";
    if (ticket.held_by) {
      const other = h("a", { href: matchLink(ticket.held_by) }, "your other match");
      words = ["No rival is sought while ", other, " needs you."];
    }
    if (room) words = "Waiting for your rival to sit down.";
    const latest = h("span", words);
    if (!latest.isEqualNode(news.firstChild)) fill(news, latest);
    computer.classList.toggle("primary", waited > QUIET_MS && !room);
    heading.textContent = room ? "Rival found" : "Finding a rival";
    time.textContent = minutes(held > 0 ? held + 999 : waited);
  }

  function show(latest, itsRoom) {
    wasLetDown ||= Boolean(room && !itsRoom);
    [ticket, room] = [latest, itsRoom];
    about.textContent = `${gameName(ticket)} · ${terms(ticket)}`;
    tell();
  }

  setHeader({ title: "Play now", game });
  const cards = h("div.shuffling", { "aria-hidden": true }, backs);
  fill(root, h("section.sheet.narrow.queue", cards, heading, about, time, news, computer, cancel));
  const ticking = setInterval(tell, 500);
  const asking = leaving.then(() => askForTicket(game));

  async function leave() {
    const dealt = await giveUp((await asking).id);
    if (!dealt?.turn) return;
    toast("The cards had already been dealt.");
    location.hash = matchLink(dealt.id);
  }

  // A ticket that cannot be given up expires by itself.
  const onAbort = () => (leaving = leave().catch(() => {}));
  signal.addEventListener("abort", onAbort);
  addEventListener("pagehide", () => ticket && giveUpAtOnce(ticket, room), { signal });
  try {
    const first = await asking;
    show(first);
    match = await followTicket(first, show, signal);
  } finally {
    clearInterval(ticking);
    signal.removeEventListener("abort", onAbort);
  }
  signal.throwIfAborted();
  if (match) return enter(match);
  if (wantsComputer) return playComputer(game, pref("level"), signal, (to) => location.replace(to));
  const again = primary("Search again", () => dispatchEvent(new Event("hashchange")));
  return fill(
    root,
    h(
      "section.sheet.narrow",
      h("h1", "The search has stopped"),
      h("p", { role: "alert" }, "It was cancelled in another tab, or this one was away too long."),
      h("div.buttons", h("a.button", { href: "#/" }, "Back to the start"), again),
    ),
  );
}
