// Holds a match's export to the log format, and to what this device saw of the match.

import { canonical, fromHex, isSigned, sha256, toHex } from "./crypto.js";
import { Contradiction, demand, Unchecked } from "./findings.js";
import { endedHands, seatsAtDeal } from "./hands.js";
import { checkInclusion } from "./ledger.js";
import { PACKS } from "./shuffle.js";

const KNOWN_EVENT =
  /^(match_(created|ended)|seat_(taken|left|resigned)|entropy_added|hand_(dealt|ended)|move_made|stock_reshuffled)$/;
const UNREADABLE = "The log is in a form that this page does not know.";
const NEW_KEY = "The server has changed its signing key since this device first met it.";

/**
 * `seen` is this device's record of the match (see witness.js), and `keys` are those of keys.js.
 * Gives the `findings` by name, each with a `status` and a `text`; whether the deal was `chosen`;
 * whether `others` added entropy; the ledger's `entry`; and the ids of the keys that were `signers`.
 */
export async function checkHand(exported, { id, number }, seen, keys) {
  const facts = { ...exported, id, number, seen, keys, signers: new Set() };
  const findings = {};
  for (const check of [record, shuffle, entropy, cards, seal, ...(facts.proof ? [ledger] : [])]) {
    findings[check.name] = await finding(() => check(facts));
    // The other checks build on these two.
    if ([record, shuffle].includes(check) && findings[check.name].status !== "passed") break;
  }
  const { chosen, others, signers, entry } = facts;
  return { findings, chosen, others, entry, signers: [...signers] };
}

async function finding(check) {
  try {
    return { status: "passed", text: await check() };
  } catch (error) {
    if (error instanceof Contradiction) return { status: "failed", text: error.message };
    if (error instanceof Unchecked) return { status: "unchecked", text: error.message };
    // The export is untrusted, so any field of it may be missing or of the wrong type.
    const lacksEd25519 = error.name === "NotSupportedError";
    const text = lacksEd25519 ? "This browser is too old to check signatures." : UNREADABLE;
    return { status: "unchecked", text };
  }
}

async function record({ format, events, restores, id, seen }) {
  if (format !== "rummy-log/1") throw new Unchecked(UNREADABLE);
  const holds = await Promise.all(
    events.map(async ({ hash, ...event }, index) => {
      const before = index ? fromHex(events[index - 1].hash) : new Uint8Array(32);
      return event.seq === index + 1 && toHex(await sha256(before, canonical(event))) === hash;
    }),
  );
  demand(!holds.includes(false), `The log was altered at entry ${holds.indexOf(false) + 1}.`);
  demand(events[0].data.match_id === id, "The server gave the log of another match.");
  demand(
    Object.values(seen.receipts).every(({ seq, hash }) => events[seq - 1]?.hash === hash),
    restores?.length
      ? "The server says that it went back to a backup, and part of this match was lost."
      : "The log differs from a receipt that the server gave this device earlier.",
  );
  const { game, rules } = events[0].data;
  const isKnown = Object.hasOwn(PACKS, game) && [1, 2, 3].includes(rules);
  if (!isKnown || !events.every(({ type }) => KNOWN_EVENT.test(type))) {
    throw new Unchecked(UNREADABLE);
  }
  const receipts = Object.keys(seen.receipts).length ? ", and match this device’s receipts" : "";
  return `The log’s ${events.length} entries are chained without a break${receipts}.`;
}

async function shuffle(facts) {
  const { events, number, seen } = facts;
  const { commitment, deal } = events[0].data;
  facts.chosen = Boolean(deal);
  demand(
    (seen.commitment ?? commitment) === commitment,
    "The server changed its secrets after it had promised them.",
  );
  facts.hands = await endedHands(events);
  demand(facts.hands[number - 1], `The log does not reveal the secret of hand ${number}.`);
  return deal
    ? "Every card follows from the deal that was chosen."
    : "Every card dealt and drawn follows from the secret that the server was bound to.";
}

function entropy(facts) {
  const { events, seen, chosen } = facts;
  const seats = seatsAtDeal(events);
  const logged = events.filter(({ type }) => type === "entropy_added");
  const accepted = seen.entropy.filter((sent) => sent.accepted);
  demand(
    accepted.every(({ text }) => logged.some(({ data }) => data.entropy === text)),
    "The server accepted this device’s randomness, and left it out of the shuffle.",
  );
  // Whoever may move a player, or invent one, has a choice of deals.
  const sent = seen.entropy.find(({ text }) => seats.some((seat) => seat.entropy === text));
  const own = sent && seats.findIndex((seat) => seat.entropy === sent.text);
  demand(
    (sent?.seat ?? own) === own &&
      seats.every((seat) => seat.player || !seat.entropy) &&
      (!seen.players || seats.every(({ player }, seat) => player === seen.players[seat])),
    "The players in the log are not seated as this device was shown.",
  );
  if (chosen) throw new Unchecked("A chosen deal takes no randomness from its players.");
  if (!sent) {
    throw new Unchecked(
      accepted.length
        ? "This device’s randomness was taken out again before the deal, as happens if you leave your seat."
        : "This device added no randomness to the shuffle, or no longer remembers it.",
    );
  }
  facts.others = seats.some((seat, number) => seat.entropy && number !== own);
  return "The shuffle used randomness that this device made after the server’s promise.";
}

function cards({ events, hands, number, seen }) {
  for (const [hand, seq, top, held] of seen.views) {
    // The hand in play has its turn when it ends.
    if (hand === hands.length + 1 && events.at(-1).type !== "match_ended") continue;
    const lay = seq <= events.length && hands[hand - 1]?.findLast((then) => then.seq <= seq);
    demand(
      lay?.top === top && Object.entries(held).every(([seat, text]) => lay.hands[seat] === text),
      `In hand ${hand}, this device was shown a card that the shuffle did not put there.`,
    );
  }
  if (!seen.views.some(([hand]) => hand === number)) {
    throw new Unchecked("This device did not see this hand played, or no longer remembers it.");
  }
  return "The hands and the pile that this device was shown are the ones that the shuffle gives.";
}

function trust(signers, facts) {
  for (const key of signers) if (key) facts.signers.add(key.id);
  if (signers.some((key) => !key || key.isNew)) throw new Unchecked(NEW_KEY);
  if (signers.some((key) => key.isRevoked)) {
    throw new Unchecked("The server says that its signing key has leaked.");
  }
}

const lastMark = ({ id, events }) => ({
  hash: events.at(-1).hash,
  match_id: id,
  seq: events.length,
});

async function seal(facts) {
  const { id, keys, seen } = facts;
  const signed = [{ ...facts.seal, ...lastMark(facts) }, ...Object.values(seen.receipts)];
  const signers = await Promise.all(
    signed.map(async ({ key_id: keyId, hash, seq, signature }) => {
      const key = keys.find((known) => known.id === keyId);
      const text = `rummy-head/1\n${canonical({ hash, match_id: id, seq })}`;
      demand(
        !key || (await isSigned(key.public_key, text, fromHex(signature))),
        "The server’s signature on the log is false.",
      );
      return key;
    }),
  );
  trust(signers, facts);
  return "The server has signed the log, with a key that this device holds.";
}

async function ledger(facts) {
  const { signer, ...entry } = await checkInclusion(facts.proof, lastMark(facts), facts.keys);
  trust([signer], facts);
  facts.entry = entry;
  return `This match is entry ${entry.index} in the public ledger.`;
}
