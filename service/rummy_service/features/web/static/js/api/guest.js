// The guest whom this browser plays as: made silently, kept, and replaced if the server forgets it.

import { toast } from "../ui/notices.js";
import { keep, kept } from "../ui/storage.js";
import { deviceName } from "./device-name.js";
import { randomHex, request } from "./http.js";
import { allowing, SIGNED_OUT } from "./refusal.js";

let making = null;
let renames = 0;

function become(player) {
  keep("guest", player);
  dispatchEvent(new Event("renamed"));
  return player;
}

export async function guest() {
  if (kept("guest")?.token) return kept("guest");
  making ??= request("POST", "/players", { body: { device: deviceName() } })
    // Another tab may have made one meanwhile.
    .then((made) => (kept("guest")?.token ? kept("guest") : become(made)))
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
      toast(SIGNED_OUT);
    }
    const { token: fresh } = await guest();
    // What the last guest meant to change must not be done to the new one.
    if (method !== "GET") throw error;
    return request(method, path, { ...options, token: fresh });
  }
}

/** A request that outlives the page. */
export function sendOnLeaving(method, path, more) {
  const headers = { Authorization: `Bearer ${kept("guest")?.token}`, ...more };
  fetch(`/v1${path}`, { method, headers, keepalive: true }).catch(() => {});
}

/** Another device may have renamed the guest, or signed this one out. */
export async function refreshGuest() {
  if (!kept("guest")?.token) return;
  const asOf = renames;
  const me = await asGuest("GET", "/players/me");
  if (asOf === renames) learn(me);
}

function learn(me) {
  const known = kept("guest");
  if (known?.id === me.id && known.name !== me.name) become({ ...known, ...me });
}

export async function rename(name) {
  const me = await asGuest("PATCH", "/players/me", { body: { name } });
  renames++;
  learn(me);
}

/**
 * Becomes the player who made the code, in place of this browser's guest. A link code has 12
 * characters, and a recovery code 24.
 */
export async function signInWith(code) {
  const before = kept("guest")?.token;
  const kind = code.replace(/[^\p{L}\d]/gu, "").length > 18 ? "recovery_code" : "link_code";
  const body = { [kind]: code, device: deviceName() };
  // With the same key, a code whose answer was lost works again, even after a reload.
  const headers = { "Idempotency-Key": kept("signing-in") ?? keep("signing-in", randomHex()) };
  keep("guest", await request("POST", "/players", { body, headers }));
  keep("signing-in", null);
  if (before) await abandon(before).catch(allowing("invalid_token"));
}

/** A guest who has no other way in is erased, as nobody could ever do it afterwards. */
async function abandon(token) {
  const { items } = await request("GET", "/players/me/tokens", { token });
  try {
    await request("DELETE", `/players/me/tokens/${items.find((one) => one.current).id}`, { token });
  } catch (error) {
    if (error.code !== "last_way_in") throw error;
    await request("DELETE", "/players/me", { token });
  }
}

/** A screen that was drawn for one guest must not act for another, whom another tab has brought. */
export function followGuest() {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key !== "rummy.guest") return;
    const [before, now] = [oldValue, newValue].map((text) => JSON.parse(text)?.id);
    if (before && before !== now) location.reload();
    else if (now) dispatchEvent(new Event("renamed"));
  });
  document.addEventListener("visibilitychange", () => document.hidden || refreshGuest());
  refreshGuest();
}

/** Starts again as a new guest, once the request that ends this one has succeeded. */
async function leaveBy(path) {
  await asGuest("DELETE", path);
  keep("guest", null);
  history.replaceState(null, "", "#/");
  location.reload();
}

export const erase = () => leaveBy("/players/me");
export const signOutHere = (device) => leaveBy(`/players/me/tokens/${device}`);
