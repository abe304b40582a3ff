// The routes of one match, and the page's links to it.

import { follow, markShown } from "../home/followed.js";
import { pinKeys } from "../proof/keys.js";
import { witnessAnswer, witnessEntropy } from "../proof/witness.js";
import { asGuest } from "./guest.js";
import { queryOf } from "./http.js";

export const matchLink = (id, keys) => `#/match/${id}${queryOf(keys)}`;
export const replayLink = (id, number, keys) => `#/replay/${id}/${number}${queryOf(keys)}`;

/** Time to read a hand's result before the next hand's clock starts. */
export const PAUSE_SECONDS = 20;

/** The deal waits for everybody's entropy and, where a clock would run, for everybody to be there. */
export async function openRoom(plan, signal, go = (link) => location.assign(link)) {
  const timed = plan.options.turn_seconds;
  const options = { ...plan.options, pause_seconds: timed ? PAUSE_SECONDS : 0 };
  const body = { ...plan, options, deal_when: timed ? "present" : "entropy" };
  go(matchLink((await asGuest("POST", "/matches", { body, signal })).id));
}

/** Every request about a match passes through here, where the proof of its deal is a witness. */
export function matchApi(id, watch, signal) {
  async function call(method, path, options) {
    const entropy = options.body?.entropy;
    if (entropy) witnessEntropy(id, entropy);
    const answer = await asGuest(method, `/matches/${id}${path}`, options);
    witnessAnswer(id, answer, entropy);
    pinKeys();
    const match = answer?.match ?? answer;
    if (match?.commitment) (follow(match), markShown(match));
    return answer;
  }

  const get = (path = "", query = {}, until = signal) =>
    call("GET", path, { query: { watch, ...query }, signal: until });

  /** With a `seq`, the request is refused if anything has happened since that event. */
  const send = (method, path, body, seq) =>
    call(method, path, { body, headers: seq && { "If-Match": `"${seq}"` }, signal });

  async function all(path) {
    const items = [];
    let cursor;
    do {
      const page = await get(path, { cursor });
      items.push(...page.items);
      cursor = page.next;
    } while (cursor);
    return items;
  }

  return { get, send, all, watch, signal };
}
