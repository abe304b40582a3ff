// The rules of Gin for the help dialog, as a match's options make them.

import { rulesOf } from "../match/house-rules.js";
import { together } from "../match/words.js";

function knocking({ knock_limit: limit, oklahoma }) {
  if (!limit) return "Only gin ends a hand: a discard that leaves you no deadwood.";
  if (!oklahoma) {
    return `If a discard leaves you deadwood of ${limit} or less, you may knock with it. With none, it is gin.`;
  }
  return `The first upcard’s value, up to ${limit}, is the hand’s limit; an ace means gin only. If a discard leaves you no more deadwood than that, you may knock with it. With none, it is gin.`;
}

function winning({ box_bonus: box, game_bonus: game, shutout_bonus: shutout }) {
  const bonuses = [
    box && `${box} for each hand that a player won`,
    game && `${game} for the winner`,
    shutout && `${shutout} for the winner if the loser won no hand`,
  ].filter(Boolean);
  return bonuses.length
    ? `The final totals then add ${together(bonuses)}. These bonuses do not change who won.`
    : "There are no box or game bonuses.";
}

export function ginRules(options) {
  const rules = rulesOf(options);
  const mayKnock = rules.knock_limit > 0;
  return [
    rules.upcard_offer
      ? "First, each of you in turn may take the upcard or pass. If both pass, the first player draws. Start every later turn by drawing from the stock or taking the top of the pile."
      : "Start each turn, the first one too, by drawing from the stock or taking the top of the pile.",
    "End your turn by discarding. You may not throw the card that you have just taken from the pile.",
    knocking(rules),
    mayKnock &&
      "After a knock the defender lays off on the knocker’s melds, but not after gin. The best melds and lay-offs are found for both of you.",
    `${mayKnock ? "A knock scores the difference in deadwood. " : ""}Gin scores the defender’s deadwood and ${rules.gin_bonus}.`,
    rules.big_gin_bonus
      ? `If all eleven of your cards meld, you may go big gin with no discard. It scores the defender’s deadwood and ${rules.big_gin_bonus}.`
      : "Eleven melded cards earn nothing more.",
    mayKnock &&
      `A defender with no more deadwood than the knocker undercuts, and scores the difference and ${rules.undercut_bonus}.`,
    rules.spades_double &&
      "A hand whose first upcard is a spade scores double, its bonus included.",
    "A discard that leaves two cards in the stock, or the hundredth discard, makes the hand dead: nobody scores, and it is dealt again.",
    `The first to reach the target wins. ${winning(rules)}`,
  ].filter(Boolean);
}
