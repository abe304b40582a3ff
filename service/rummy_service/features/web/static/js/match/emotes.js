// Emotes: the few words that players may say to each other, and the mute.

import { serverNow } from "../api/http.js";
import { badge } from "../table/seats.js";
import { button } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { tool } from "../ui/header.js";
import { announce, toast } from "../ui/notices.js";
import { pref } from "../ui/prefs.js";
import { muteField } from "../table/preferences.js";
import { seatCalled } from "./words.js";

const EMOTES = {
  hello: "Hello!",
  good_luck: "Good luck!",
  well_played: "Well played!",
  thanks: "Thanks!",
  wow: "Wow!",
  oops: "Oops!",
  thinking: "Thinking…",
  good_game: "Good game!",
};
const MOST_A_MINUTE = 6;
const AFTER_THE_END_MS = 120_000;
const SHOWN_MS = 4000;

/** Whether there is anybody to hear from: another person, until a little after the match. */
export const hasTalk = (match) =>
  match.seats.some(({ seat, player }) => player && seat !== match.you) &&
  (!match.ended_at || serverNow() < Date.parse(match.ended_at) + AFTER_THE_END_MS);

/** A bubble stands above its speaker's chip, where it hides no card. A result has no chips. */
function showBubble(root, match, { seat, emote }) {
  const chip = root.querySelector(`.chip.seat-${seat}`)?.getBoundingClientRect();
  const speaker = !chip && [badge(seat), h("span.name", `${seatCalled(match, seat)}:`)];
  const bubble = h(
    `p.bubble.seat-${seat}`,
    { "aria-hidden": true, is: { adrift: !chip } },
    speaker,
    EMOTES[emote],
  );
  root.querySelector(`.bubble.seat-${seat}`)?.remove();
  root.append(bubble);
  if (chip) {
    const [middle, width] = [chip.left + chip.width / 2, bubble.offsetWidth];
    const left = Math.max(4, Math.min(middle - width / 2, innerWidth - width - 4));
    bubble.style.left = `${left}px`;
    bubble.style.top = `${chip.top - bubble.offsetHeight - 7}px`;
    bubble.style.setProperty("--tail", `${middle - left}px`);
  }
  setTimeout(() => bubble.remove(), SHOWN_MS);
}

export function createEmotes(root, feed) {
  /** By id, since one's own come both in the answer and in the poll. */
  const heard = new Map();

  function hear(said) {
    const { match } = feed;
    if (heard.has(said.id) || !EMOTES[said.emote]) return;
    heard.set(said.id, said);
    if (said.seat !== match.you && pref("emotes") === "off") return;
    showBubble(root, match, said);
    announce(`${seatCalled(match, said.seat)}: ${EMOTES[said.emote]}`);
  }

  async function say(emote) {
    closeDialogs();
    if (!hasTalk(feed.match)) return toast("This match ended too long ago for that.", "good");
    // Past the server's limit, a request would wait and be said when its moment had gone.
    const isRecent = ({ seat, at }) =>
      seat === feed.match.you && serverNow() - Date.parse(at) < 62_000;
    if ([...heard.values()].filter(isRecent).length >= MOST_A_MINUTE) {
      return toast("That is enough for one minute.", "good");
    }
    return hear(await feed.api.send("POST", "/emotes", { emote }));
  }

  function open() {
    const { you, seats } = feed.match;
    const maySpeak = you !== null && !seats[you].bot;
    const offer = ([emote, words]) => button(words, () => say(emote), { "data-key": emote });
    openDialog(
      "Emotes",
      maySpeak && h("div.emotes", Object.entries(EMOTES).map(offer)),
      muteField(),
    );
  }

  return { hear, tool: () => hasTalk(feed.match) && tool("emote", "Emotes", open) };
}
