// The guest whom this browser plays as: made silently, kept, and replaced if the server forgets it.

import { toast } from "../ui/notices.js";
import { keep, kept } from "../ui/storage.js";
import { deviceName } from "./device-name.js";
import { request } from "./http.js";
import { allowing } from "./refusal.js";

let making = null;

export async function guest() {
  if (kept("guest")?.token) return kept("guest");
  making ??= request("POST", "/players", { body: { device: deviceName() } })
    // Another tab may have made one meanwhile.
    .then((made) => (kept("guest")?.token ? kept("guest") : keep("guest", made)))
    .then(
      (made) => ((making = null), made),
      (error) => {
        // A service with no guests is asked once.
        if (error.code !== "guests_off") making = null;
        throw error;
      },
    );
  return making;
}

export const myId = () => kept("guest")?.id;

export async function asGuest(method, path, options) {
  const { token } = await guest();
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (error.status !== 401) throw error;
    if (kept("guest")?.token === token) {
      keep("guest", null);
      toast(
        "This browser has been signed out. To get your matches back, enter a code in Settings.",
      );
    }
    return request(method, path, { ...options, token: (await guest()).token });
  }
}

export async function rename(name) {
  if (name === (await guest()).name) return;
  const me = await asGuest("PATCH", "/players/me", { body: { name } });
  keep("guest", { ...kept("guest"), ...me });
  dispatchEvent(new Event("renamed"));
}

/** Becomes the player who made the code, in place of this browser's guest. */
export async function signInWith(code) {
  const before = kept("guest")?.token;
  const body = { link_code: code, device: deviceName() };
  keep("guest", await request("POST", "/players", { body }));
  if (before) await signOut(before).catch(allowing("invalid_token"));
}

/** So that a token that has been thrown away does not stay in its player's list of devices. */
async function signOut(token) {
  const { items } = await request("GET", "/players/me/tokens", { token });
  await request("DELETE", `/players/me/tokens/${items.find((one) => one.current).id}`, { token });
}

/** A screen that was drawn for one guest must not act for another, whom another tab has brought. */
export function followGuest() {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key !== "rummy.guest") return;
    const [before, now] = [oldValue, newValue].map((text) => JSON.parse(text)?.id);
    if (before && before !== now) location.reload();
  });
}

export async function erase() {
  await asGuest("DELETE", "/players/me");
  keep("guest", null);
}
