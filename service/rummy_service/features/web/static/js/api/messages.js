// Writes a refusal, a hint or a score line from its `code` and `params`, by the API's templates,
// so that cards have their suits and seats their names.

import { JOKER, written } from "../cards/names.js";

const PLACEHOLDER = /\{(\w+)\}/g;

const templates = new Map();

export function learnTemplates(items) {
  for (const { key, english, params } of items) {
    const types = Object.fromEntries(params.map(({ name, type }) => [name, type]));
    templates.set(key, { english, types });
  }
}

const listed = (type) => (cards) =>
  new Intl.ListFormat("en-GB", { type }).format(cards.map(written));

function theCards(cards) {
  const names = cards.filter((card) => card !== JOKER).map((card) => `the ${written(card)}`);
  const jokers = cards.length - names.length;
  if (jokers) names.push(jokers === 1 ? "the joker" : `the ${jokers} jokers`);
  return names.join(" and ");
}

const WRITERS = {
  number: String,
  text: String,
  seat: (seat, nameSeat) => nameSeat(seat),
  card: written,
  cards: (cards) => cards.map(written).join(" "),
  cards_and: listed("conjunction"),
  cards_or: listed("disjunction"),
  the_cards: theCards,
  message: write,
};

/** Null if any part of it has a key or a type that this page does not know. */
function write({ code, params = {} }, nameSeat) {
  const template = templates.get(params.variant ? `${code}.${params.variant}` : code);
  if (!template) return null;
  const { english, types } = template;
  const values = Object.fromEntries(
    Object.entries(types).map(([name, type]) => [name, WRITERS[type]?.(params[name], nameSeat)]),
  );
  const more = (params.more ?? []).map((next) => write(next, nameSeat));
  if ([...Object.values(values), ...more].some((part) => typeof part !== "string")) return null;
  const text = english.replace(PLACEHOLDER, (_, name, at) =>
    // A name or a player's input keeps its own case.
    at || types[name] === "text" || (types[name] === "seat" && values[name] !== "you")
      ? values[name]
      : values[name].replace(/^./, (first) => first.toUpperCase()),
  );
  return [text, ...more].join(" ");
}

/** The API counts seats from 0, and the table's badges from 1. */
const byBadge = (seat) => `Seat ${seat + 1}`;

/** A message that cannot be written is shown in the English that came with it. */
export const messageText = (message, nameSeat = byBadge) =>
  write(message, nameSeat) ?? message.detail ?? message.reason ?? message.text;
