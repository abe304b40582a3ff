// Calling the player to their turn: a chime at the table, and a notification if they asked for one.

import { matchApi, matchLink } from "../api/matches.js";
import { isLeader, onNudge } from "../api/nudges.js";
import { allowing } from "../api/refusal.js";
import { gameName, seatCalled, together } from "../match/words.js";
import { pref } from "../ui/prefs.js";

/** A rising fifth, in hertz. */
const NOTES = [587.33, 880];

let audio, registering;

export function chime() {
  // A browser lets a page make sound only once the player has touched it.
  if (pref("sound") === "off" || !navigator.userActivation?.hasBeenActive) return;
  NOTES.forEach((frequency, index) => {
    const start = wakeAudio().currentTime + 0.11 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

/** Safari starts audio only during a press, so the table calls this at each one. */
export function wakeAudio() {
  if (pref("sound") === "off") return null;
  audio ??= new AudioContext();
  // A device with no speaker refuses, and the table plays on in silence.
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

/** A phone shows notifications only through a service worker. Each release has its own. */
async function register() {
  const href = new URL("notifier.js", import.meta.url).href;
  const policy = window.trustedTypes?.createPolicy("notifier", { createScriptURL: () => href });
  const ours = await navigator.serviceWorker.register(policy?.createScriptURL(href) ?? href);
  for (const other of await navigator.serviceWorker.getRegistrations()) {
    if (other.scope !== ours.scope && other.scope.endsWith("/js/table/")) other.unregister();
  }
  while (!ours.active) {
    const worker = ours.installing ?? ours.waiting;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return ours;
}

const isWanted = () =>
  pref("notify") === "on" && canNotify() && Notification.permission === "granted";

/** For any of the guest's matches. The tab that was used last speaks for all of them. */
export function notifyOfTurns() {
  const { signal } = new AbortController();
  const worker = () => (registering ??= register());
  onNudge(async (nudge) => {
    const isNews = ["turn", "started"].includes(nudge?.reason);
    if (!isNews || !isWanted() || !isLeader() || document.hasFocus()) return;
    const match = await matchApi(nudge.match_id, null, signal)
      .get()
      .catch(allowing("match_not_found"));
    if (!match?.turn || match.turn.seat !== match.you) return;
    const rivals = match.seats.filter(({ seat }) => seat !== match.you);
    const names = together(rivals.map(({ seat }) => seatCalled(match, seat)));
    await (
      await worker()
    ).showNotification("Your turn", {
      body: `${gameName(match)} with ${names}`,
      tag: match.id,
      renotify: true,
      data: new URL(matchLink(match.id), location.href).href,
    });
  }, signal);
  navigator.serviceWorker?.addEventListener("message", ({ data }) => location.assign(data));
  addEventListener("focus", async () => {
    for (const shown of (await (await registering)?.getNotifications()) ?? []) shown.close();
  });
}
