// A tournament in plain words.

import { gameName, terms } from "../match/words.js";
import { plural } from "../ui/dom.js";

export const FORMATS = { knockout: "Knockout", swiss: "Swiss" };

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const LAST_ROUNDS = { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" };

export const WHY_CANCELLED = {
  owner: "Its owner cancelled it.",
  too_few_players: "Fewer than two players had entered when it was due to start.",
  expiry: "Nobody started it within a week.",
  restore: "The server was restored from a backup before it started.",
};

export const titleOf = (tournament) => tournament.name ?? "A tournament";

export const ordinal = (number) => `${number}${SUFFIXES[ORDINALS.select(number)]}`;

export const kindOf = (tournament) => `${gameName(tournament)} · ${FORMATS[tournament.format]}`;

export const termsOf = (tournament) => `${kindOf(tournament)} · ${terms(tournament, false)}`;

/** A knockout's last rounds have names, by how many tables they have. */
export const roundName = ({ format }, number, tables) =>
  (format === "knockout" && LAST_ROUNDS[tables.length]) || `Round ${number}`;

export const startOf = ({ starts_at: at }) =>
  new Date(at).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

export function stageOf(tournament) {
  const { status, round, rounds, entrants } = tournament;
  const stage = {
    open: tournament.starts_at ? `Starts ${startOf(tournament)}` : "Open for entries",
    playing: `Round ${round || 1} of ${rounds}`,
    finished: "Finished",
    cancelled: "Cancelled",
  }[status];
  return `${stage} · ${plural(entrants, "player")}`;
}
