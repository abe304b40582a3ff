// A review's figures and verdicts, in a player's words.

/** The verdicts that count as costly, each with the sign that chess gives it. */
export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
export const VERDICTS = {
  best: "Best move",
  close: "Close call",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};

export const isCostly = (decision) => decision.verdict in SIGNS;

/** A chance in tenths of a percent. Sums are done on these, so that what is shown adds up. */
export const tenths = (chance) => Math.round(1000 * chance);
export const percent = (amount) => `${(amount / 10).toFixed(1)}%`;
export const signed = (amount) =>
  `${["−", "", "+"][Math.sign(amount) + 1]}${percent(Math.abs(amount))}`;

/** Once a match is all but decided, even a blunder changes little. */
export const costOf = ({ cost }) => (tenths(cost) ? percent(tenths(cost)) : "under 0.1%");
