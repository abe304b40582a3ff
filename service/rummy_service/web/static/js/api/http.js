// One request to the API, repeated until it is answered. An Idempotency-Key makes that safe.

import { showConnection } from "../ui/notices.js";

const PATIENCE_MS = 15_000;
const PASSING = [429, 502, 503, 504];

let clockError = 0;

export class Refusal extends Error {
  constructor(status, problem) {
    super(problem.detail ?? `The server answered with status ${status}.`);
    this.status = status;
    this.code = problem.code;
  }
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
  for (let failures = 0; ; failures++) {
    // After a failure a long poll asks without waiting, so that the cure shows at once.
    const wait = query?.wait && (failures ? 0 : query.wait);
    const url = `/v1${path}${queryOf({ ...query, wait })}`;
    const init = { method, headers: sent, body: body && JSON.stringify(body) };
    const { response, json } = await attempt(url, init, PATIENCE_MS + 1000 * (wait ?? 0), signal);
    signal?.throwIfAborted();
    if (response && !PASSING.includes(response.status)) {
      showConnection("");
      if (!response.ok) throw new Refusal(response.status, json);
      return json;
    }
    showConnection(json?.detail ?? "Connection lost. Trying again…");
    const asked = 1000 * Number(response?.headers.get("Retry-After"));
    await sleep(asked || Math.min(4000, 400 * 2 ** failures) * (0.5 + Math.random() / 2), signal);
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
