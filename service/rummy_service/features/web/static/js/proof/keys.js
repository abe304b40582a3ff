// The server's signing keys, as this device first saw them.

import { request } from "../api/http.js";
import { keep, kept } from "../ui/storage.js";

const MOST_KEYS = 100;

const listed = async () => (await request("GET", "/keys", { query: { limit: MOST_KEYS } })).items;
const pinOf = ({ id, public_key: key }, firstSigned) => ({ id, public_key: key, firstSigned });

let pinning;

/** The first list is taken on trust. */
export async function pinKeys() {
  if (kept("keys")) return;
  pinning ??= listed().then(
    (keys) =>
      kept("keys") ??
      keep(
        "keys",
        keys.map((key) => pinOf(key)),
      ),
  );
  await pinning;
}

/**
 * A later key `isNew` for the first match that this device finds it on. A player is thus told of
 * each change of key, and an honest change does not cloud every match after it.
 */
export async function keysFor(matchId) {
  await pinKeys();
  const [now, pinned] = [await listed(), kept("keys")];
  const later = now.filter(({ id }) => !pinned.some((key) => key.id === id));
  return [...pinned, ...later.map((key) => pinOf(key, matchId))].map((key) => ({
    ...key,
    isNew: key.firstSigned === matchId,
    isRevoked: now.some((other) => other.id === key.id && other.revoked_at),
  }));
}

/** `keys` are some of those that `keysFor` gave. */
export function learnKeys(keys) {
  const pinned = kept("keys");
  const later = keys.filter(({ id }) => !pinned.some((key) => key.id === id));
  keep("keys", [...pinned, ...later.map((key) => pinOf(key, key.firstSigned))].slice(-MOST_KEYS));
}
