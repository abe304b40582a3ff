// The routes of one match, and the page's links to it.

import { asGuest } from "./guest.js";
import { queryOf } from "./http.js";

export const matchLink = (id, keys) => `#/match/${id}${queryOf(keys)}`;
export const replayLink = (id, number, keys) => `#/replay/${id}/${number}${queryOf(keys)}`;

/** It never starts by itself: the room adds this page's entropy first. */
export async function openRoom(plan, signal) {
  const body = { ...plan, autostart: false };
  location.hash = matchLink((await asGuest("POST", "/matches", { body, signal })).id);
}

export function matchApi(id, watch, signal) {
  const get = (path = "", query = {}) =>
    asGuest("GET", `/matches/${id}${path}`, { query: { watch, ...query }, signal });
  const send = (method, path, body, headers) =>
    asGuest(method, `/matches/${id}${path}`, { body, headers, signal });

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
