// The matches that the guest has been seen playing, so that the start page can tell of their
// results. The API lists matches by when they began, which may be weeks before they end.

import { myId } from "../api/guest.js";
import { keep, kept } from "../ui/storage.js";

const MOST_MATCHES = 100;

/** By id: whether the match's ending has been on show. */
export const followed = () => new Map(kept("followed")?.[myId()]);

function change(edit) {
  const all = followed();
  edit(all);
  keep("followed", { [myId()]: [...all].slice(-MOST_MATCHES) });
}

export function follow({ id, status, you }) {
  if (status === "playing" && you !== null && !followed().has(id)) {
    change((all) => all.set(id, false));
  }
}

export function markShown({ id, status }) {
  if (status === "finished" && followed().get(id) === false) change((all) => all.set(id, true));
}

export const unfollow = (id) => change((all) => all.delete(id));
