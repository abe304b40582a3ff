// The last hand whose result the player has read in each match, so that no reload skips one.

import { keep, kept } from "../ui/storage.js";

const MOST_MATCHES = 100;

const all = () => kept("results-read") ?? [];

export const lastResultRead = (id) => new Map(all()).get(id) ?? 0;

export function markResultRead(id, number) {
  const others = all().filter(([other]) => other !== id);
  const latest = [id, Math.max(number, lastResultRead(id))];
  keep("results-read", [...others, latest].slice(-MOST_MATCHES));
}
