// A short guided hand for a first-time player. It only advises: any legal move may still be made.

import { matchLink, openRoom } from "../api/matches.js";
import { primary } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { aimAndExamples } from "../ui/help.js";
import { CHOICES } from "../ui/prefs.js";
import { keep, kept } from "../ui/storage.js";
import { LESSONS } from "./lessons.js";

export function openGuidedHand(game) {
  const plan = { game, bots: ["medium"], options: { target: null }, deal: LESSONS[game].deal };
  const go = (link) => location.assign(keep(`guided-${game}`, link));
  openDialog(
    `Learn ${CHOICES.game[game]}`,
    h("div.guide", aimAndExamples(game)),
    h("p", "Play one short hand, with a word of advice before each move."),
    h(
      "div.buttons",
      primary("Deal me in", () => openRoom(plan, undefined, go)),
    ),
  );
}

export const lessonOf = ({ id, game }, hand) =>
  hand.number === 1 && kept(`guided-${game}`) === matchLink(id) ? LESSONS[game] : null;

/** The words for this moment and the cards that they name, while the player follows the lesson. */
export function guidance(turn) {
  const { feed, hand } = turn;
  const steps = turn.isMine && lessonOf(feed.match, hand)?.steps;
  if (!steps) return null;
  const made = feed.recent.filter(({ data }) => data.move && data.seat === hand.you);
  const fits = (wanted) => (move) => move.type === wanted?.type && move.card === wanted.card;
  const { move, say, mark } = steps[made.length] ?? {};
  const isOnTrack = made.every(({ data }, index) => fits(steps[index]?.move)(data.move));
  if (!isOnTrack || !hand.legal_moves.some(fits(move)) || turn.hint) return null;
  const now = (part) => (typeof part === "function" ? part(turn) : part);
  const title = `${made.length + 1} of ${steps.length}. `;
  return { title, text: now(say), type: move.type, cards: now(mark).split(" ") };
}
