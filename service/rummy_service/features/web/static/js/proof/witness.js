// What this device was told and shown of each match, kept so that the log can be held to it.

import { forget, keep, kept } from "../ui/storage.js";
import { spelt } from "./hands.js";

/** In characters of JSON, for all matches. Those that were heard of longest ago go first. */
const MOST_KEPT = 500_000;
/** For one match. A match of Gin to 100 has about 250 views. */
const MOST_VIEWS = 2000;
const MOST_ENTROPY = 20;

/**
 * - `commitment`, and the `players` by seat at the deal: as they were first shown.
 * - `entropy`: each `{text, seat, accepted}` that was made once the commitment was known.
 * - `views`: each `[hand, seq, the pile's top card, cards by seat]`.
 * - `receipts`: those for entropy, and the latest of each hand.
 */
export const seenOf = (id) => kept(`seen.${id}`) ?? { entropy: [], views: [], receipts: {} };

function change(id, edit) {
  const seen = seenOf(id);
  const before = JSON.stringify(seen);
  edit(seen);
  const after = JSON.stringify(seen);
  if (after === before) return;
  const sizes = [...(kept("seen") ?? []).filter(([other]) => other !== id), [id, after.length]];
  keep(`seen.${id}`, seen);
  while (sizes.reduce((sum, [, size]) => sum + size, 0) > MOST_KEPT) {
    forget(`seen.${sizes.shift()[0]}`);
  }
  keep("seen", sizes);
}

/** Before it is sent, since the answer may never come. */
export function witnessEntropy(id, text) {
  change(id, (seen) => {
    if (!seen.commitment) return;
    seen.entropy = [...seen.entropy, { text, seat: seen.you }].slice(-MOST_ENTROPY);
  });
}

/** Any answer of a match's routes, with the `entropy` that its request sent. */
export function witnessAnswer(id, answer, entropy) {
  // A rematch is answered with another match.
  const match = [answer, answer?.match].find((part) => part?.commitment && part.id === id);
  change(id, (seen) => {
    if (match && (seen.commitment || match.status !== "finished")) noteMatch(seen, match);
    if (!seen.commitment) return;
    for (const view of [answer, answer?.hand]) if (view?.pile) noteView(seen, view);
    const sent = seen.entropy.find(({ text }) => text === entropy);
    if (sent) sent.accepted = true;
    if (answer?.receipt?.match_id !== id) return;
    // Its `entropy` is unsigned, so the copy that is kept names what was really sent.
    if (entropy) seen.receipts[`entropy ${entropy}`] = { ...answer.receipt, entropy };
    else seen.receipts[`hand ${match?.hand ?? 0}`] = answer.receipt;
  });
}

/** The seal of an export that has been checked binds the server as a receipt does. */
export const witnessSeal = (id, seal) =>
  change(id, (seen) => seen.commitment && (seen.receipts.seal = seal));

function noteMatch(seen, match) {
  seen.commitment ??= match.commitment;
  seen.you = match.you;
  if (match.hand) seen.players ??= match.seats.map(({ player }) => player?.id ?? null);
}

/** A view lists a seat's cards in several ways, and the screen may be drawn from any of them. */
function noteView(seen, { number, seq, pile, you, cards, arrangement, result, table }) {
  // Rummy's melds lie on the table, and no longer in a hand.
  const faceUp = (seat) => (table ? seat.left : [seat.melds, seat.laid_off, seat.left].flat(2));
  const showings = [
    cards ? { [you]: spelt(cards) } : {},
    arrangement && { [you]: spelt([arrangement.melds, arrangement.loose].flat(2)) },
    result && Object.fromEntries(result.seats.map((seat) => [seat.seat, spelt(faceUp(seat))])),
  ];
  for (const held of showings.filter(Boolean)) {
    const view = [number, seq, pile.top ?? "", held];
    const isKnown = (other) => other[1] === seq && JSON.stringify(other) === JSON.stringify(view);
    if (!seen.views.some(isKnown)) seen.views = [...seen.views, view].slice(-MOST_VIEWS);
  }
}
