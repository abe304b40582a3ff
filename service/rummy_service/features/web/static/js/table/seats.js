// Seat chips: who sits there, their cards and score, who has opened, whose turn it is, the clock.

import { serverNow } from "../api/http.js";
import { cardBack } from "../cards/card.js";
import { seatName } from "../match/words.js";
import { h, plural } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const HURRY_SECONDS = 10;
const IDLE_SHOWN_MS = 48 * 3_600_000;

/** A seat's number on its colour, so that the colour never stands alone. */
export const badge = (seat) => h(`span.badge.seat-${seat}`, { "aria-hidden": true }, seat + 1);

const unseen = (text) => h("span.unseen", text);

export const clock = (deadline, title = "Time left in this turn") =>
  h("span.clock", { role: "timer", title, "data-deadline": deadline });

/** With no clock, the time left to move before forfeiting is shown once it is a matter of hours. */
function timeLeft({ deadline, match, hand }) {
  if (deadline) return clock(deadline);
  const isClose = Date.parse(match.expires_at) - serverNow() < IDLE_SHOWN_MS;
  const isTrue = match.turn?.seat === hand.turn.seat;
  return isClose && isTrue && clock(match.expires_at, "Time left to move before forfeiting");
}

export function seatChip(feed, seat) {
  const { match, hand, scores } = feed;
  const { cards, opened } = hand.seats[seat];
  const toPlay = hand.turn?.seat === seat;
  return h(
    `div.chip.seat-${seat}`,
    { is: { "to-play": toPlay } },
    badge(seat),
    h("span.name.wrapped", seatName(match, seat)),
    h(
      "span.facts",
      h(
        "span.held",
        icon("cards"),
        h("span", { "aria-hidden": true }, cards),
        unseen(plural(cards, "card")),
      ),
      h("span.points", h("b", scores[seat]), " pts"),
      opened && h("span.opened", { title: "Has opened" }, icon("tick"), h("span.label", "opened")),
    ),
    toPlay && unseen("to play"),
    toPlay && timeLeft(feed),
  );
}

/** The other seats, in order of play from the player's left. */
export function rivals(feed) {
  const { seats, you } = feed.hand;
  const others = you === null ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  return others.map(({ seat, cards }) => {
    const backs = Array.from({ length: cards }, (_, i) =>
      h("span", { "--i": i - (cards - 1) / 2 }, cardBack()),
    );
    return h("li.rival", { "data-seat": seat }, seatChip(feed, seat), h("div.backs", backs));
  });
}

export function tickClocks(root) {
  for (const face of root.querySelectorAll(".clock")) {
    const left = Math.max(0, Math.ceil((Date.parse(face.dataset.deadline) - serverNow()) / 1000));
    const minutes = Math.floor(left / 60);
    face.textContent =
      minutes >= 100
        ? `${Math.round(minutes / 60)} h`
        : `${minutes}:${String(left % 60).padStart(2, "0")}`;
    face.classList.toggle("hurry", left <= HURRY_SECONDS);
  }
}
