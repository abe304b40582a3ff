// The routes of one tournament, and the page's links to it.

import { asGuest } from "../api/guest.js";
import { queryOf } from "../api/http.js";
import { keep, kept } from "../ui/storage.js";

export const tournamentLink = (id, invite) => `#/tournament/${id}${queryOf({ invite })}`;

/** For a match's header and its last sheet. Null for a match of no tournament. */
export const wayBack = ({ tournament_id: id }) =>
  id && { href: tournamentLink(id), label: "Tournament" };

/** The last invite is remembered, so that an onlooker can come back from a table without it. */
export function tournamentApi(id, given, signal) {
  if (given) keep("tournamentInvite", { id, invite: given });
  const last = kept("tournamentInvite");
  const invite = last?.id === id ? last.invite : undefined;
  const at = `/tournaments/${id}`;
  const get = (path = "", query = {}) =>
    asGuest("GET", at + path, { query: { invite, ...query }, signal });

  async function all(path) {
    const items = [];
    let cursor;
    do {
      const page = await get(path, { cursor, limit: 1000 });
      items.push(...page.items);
      cursor = page.next;
    } while (cursor);
    return items;
  }

  const send = (method, path, body) => asGuest(method, at + path, { body, signal });
  return { get, all, send, invite, signal };
}
