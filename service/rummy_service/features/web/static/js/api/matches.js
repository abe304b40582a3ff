// The routes of one match, and the page's links to it.

import { asGuest } from "./guest.js";
import { queryOf } from "./http.js";

export const matchLink = (id, keys) => `#/match/${id}${queryOf(keys)}`;
export const replayLink = (id, number, keys) => `#/replay/${id}/${number}${queryOf(keys)}`;

/** Time to read a hand's result before the next hand's clock starts. */
export const PAUSE_SECONDS = 20;

/** For a match that is started with no form: Gin is played to 100, and Rummy for one hand. */
export const usualTarget = (game) => (game === "gin" ? 100 : null);

/** The deal waits for everybody's entropy and, where a clock would run, for everybody to be there. */
export async function openRoom(plan, signal) {
  const timed = plan.options.turn_seconds;
  const options = { ...plan.options, pause_seconds: timed ? PAUSE_SECONDS : 0 };
  const body = { ...plan, options, deal_when: timed ? "present" : "entropy" };
  location.hash = matchLink((await asGuest("POST", "/matches", { body, signal })).id);
}

export function matchApi(id, watch, signal) {
  const get = (path = "", query = {}, until = signal) =>
    asGuest("GET", `/matches/${id}${path}`, { query: { watch, ...query }, signal: until });

  /** With a `seq`, the request is refused if anything has happened since that event. */
  function send(method, path, body, seq) {
    const headers = seq && { "If-Match": `"${seq}"` };
    return asGuest(method, `/matches/${id}${path}`, { body, headers, signal });
  }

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
