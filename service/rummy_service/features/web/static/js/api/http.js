// One request to the API, repeated until it is answered. An Idempotency-Key makes that safe.

import { showConnection } from "../ui/notices.js";
import { Refusal } from "./refusal.js";

const PATIENCE_MS = 6000;
const SLOW_MS = 2000;

let clockError = 0;
/** What is wrong with each request that is in trouble. One that succeeds says nothing of another. */
const troubles = new Map();

function note(asking, trouble) {
  if (trouble) troubles.set(asking, trouble);
  else troubles.delete(asking);
  showConnection([...troubles.values()].at(-1) ?? "");
}

function troubleWith(response) {
  if (!response) return "Connection lost. Trying again…";
  if (response.status === 429) return "The server is busy. Trying again…";
  return response.status >= 500 && "The server is having trouble. Trying again…";
}

/** The server's time, so that a wrong clock on this device does not falsify a countdown. */
export const serverNow = () => Date.now() + clockError;

export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function queryOf(values = {}) {
  const given = Object.entries(values).filter(([, value]) => (value ?? null) !== null);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export async function sleep(ms, signal) {
  if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
  signal?.throwIfAborted();
}

export async function request(method, path, { body, query, token, headers, signal } = {}) {
  const sent = { ...headers };
  if (token) sent.Authorization = `Bearer ${token}`;
  if (token && method === "POST") sent["Idempotency-Key"] = randomHex();
  if (body) sent["Content-Type"] = "application/json";
  const init = { method, headers: sent, body: body && JSON.stringify(body) };
  const slow = setTimeout(
    () => troubles.has(init) || note(init, "Waiting for the server…"),
    SLOW_MS + 1000 * (query?.wait ?? 0),
  );
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      // After a failure a long poll asks without waiting, so that the cure shows at once.
      const wait = query?.wait && (failures ? 0 : query.wait);
      const url = `/v1${path}${queryOf({ ...query, wait })}`;
      // Patience grows, in case the line is slow and not dead.
      const patience = PATIENCE_MS * Math.min(failures + 1, 5) + 1000 * (wait ?? 0);
      const { response, json } = await attempt(url, init, patience, signal);
      signal?.throwIfAborted();
      const trouble = troubleWith(response);
      if (!trouble && !response.ok) throw new Refusal(response.status, json);
      if (!trouble) return json;
      note(init, trouble);
      const asked = 1000 * Number(response?.headers.get("Retry-After"));
      await sleep(asked || Math.min(4000, 400 * 2 ** failures) * (0.5 + Math.random() / 2));
    }
  } finally {
    clearTimeout(slow);
    note(init, null);
  }
}

async function attempt(url, init, patience, signal) {
  const limit = new AbortController();
  const stop = () => limit.abort();
  const timer = setTimeout(stop, patience);
  signal?.addEventListener("abort", stop);
  addEventListener("offline", stop);
  try {
    const response = await fetch(url, { ...init, signal: limit.signal });
    const error = Date.parse(response.headers.get("Date")) + 500 - Date.now();
    clockError = Math.abs(error) > 2000 ? error : 0;
    if (response.status === 204) return { response, json: null };
    // A proxy's error page is not JSON.
    return {
      response,
      json: await (response.ok ? response.json() : response.json().catch(() => ({}))),
    };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    removeEventListener("offline", stop);
  }
}
