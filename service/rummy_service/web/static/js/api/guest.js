// The guest whom this browser plays as: made silently, kept, and replaced if the server forgets it.

import { keep, kept } from "../ui/storage.js";
import { request } from "./http.js";

let making = null;

export async function guest() {
  if (kept("guest")?.token) return kept("guest");
  making ??= request("POST", "/players", { body: {} })
    // Another tab may have made one meanwhile.
    .then((made) => (kept("guest")?.token ? kept("guest") : keep("guest", made)))
    .finally(() => (making = null));
  return making;
}

export const myId = () => kept("guest")?.id;

export async function asGuest(method, path, options) {
  const { token } = await guest();
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (error.status !== 401) throw error;
    if (kept("guest")?.token === token) keep("guest", null);
    return request(method, path, { ...options, token: (await guest()).token });
  }
}

export async function rename(name) {
  if (name === (await guest()).name) return;
  const me = await asGuest("PATCH", "/players/me", { body: { name } });
  keep("guest", { ...kept("guest"), ...me });
  dispatchEvent(new Event("renamed"));
}

export async function erase() {
  await asGuest("DELETE", "/players/me");
  keep("guest", null);
}
