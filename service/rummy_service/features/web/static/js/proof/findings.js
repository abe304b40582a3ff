// The two ways in which a check stops short. Each message is a sentence for a player.

/** The server has contradicted itself, or what this device saw. */
export class Contradiction extends Error {}

/** Nothing is wrong so far, and nothing is proved. */
export class Unchecked extends Error {}

export function demand(holds, otherwise) {
  if (!holds) throw new Contradiction(otherwise);
}
