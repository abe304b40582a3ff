// Playing an ended hand again: the same cards and the same stock, against bots.

import { openRoom } from "../api/matches.js";
import { button } from "../ui/controls.js";
import { pref } from "../ui/prefs.js";

/** Null for one who had no seat in the hand. */
export function playAgainButton({ api, match, hand: { number } }) {
  const { game, you, seats, options } = match;
  if (you === null) return null;
  // Whoever opens a table has its first seat, so the table is turned until theirs is first.
  const turned = (bySeat) => [...bySeat.slice(you), ...bySeat.slice(0, you)];

  async function playAgain() {
    const deal = await api.get(`/hands/${number}/deal`);
    const plan = {
      game,
      bots: turned(seats)
        .slice(1)
        .map((seat) => seat.bot ?? pref("level")),
      options: { ...options, target: null, turn_seconds: null, assist: true },
      deal: {
        ...deal,
        hands: turned(deal.hands),
        first_seat: (deal.first_seat - you + seats.length) % seats.length,
      },
    };
    await openRoom(plan, api.signal);
  }
  return button("Play this hand again", playAgain);
}
