// Hearing that one of the guest's matches has changed, in any number of tabs.
//
// A browser allows six connections to a host, so only one tab, the leader, keeps any open. It is
// the tab that was used last, and it passes each nudge on to the others. The lead is agreed over a
// BroadcastChannel because Web Locks need HTTPS, which a server on a home network lacks.

import { Alarm } from "./alarm.js";
import { guest } from "./guest.js";
import { sleep } from "./http.js";

const BEAT_MS = 4000;
const RECONNECT_MS = 3000;

const tabs = new BroadcastChannel("rummy.nudges");
const listeners = new Set();
let lead = null;
let leaderHeardAt = Date.now();

export const isLeader = () => lead !== null;

/** `hear` is given each nudge, and null whenever one may have been missed. */
export function onNudge(hear, signal) {
  listeners.add(hear);
  signal.addEventListener("abort", () => listeners.delete(hear));
}

/** An alarm that rings when any match that is `wanted`, by id, may have changed. */
export function nudgeAlarm(signal, wanted = () => true) {
  const alarm = new Alarm(signal);
  onNudge((nudge) => (!nudge || wanted(nudge.match_id)) && alarm.ring(), signal);
  return alarm;
}

export function shareNudges() {
  tabs.onmessage = ({ data }) => {
    if ("nudge" in data) return tell(data.nudge);
    leaderHeardAt = data.leadingSince ? Date.now() : 0;
    if (data.leadingSince > lead?.since) stepDown();
    if (!data.leadingSince) setTimeout(beat, 300 * Math.random());
  };
  setInterval(beat, BEAT_MS);
  // A phone that slept may hold dead connections, so a tab that comes back always connects afresh.
  const comeBack = () => document.hidden || takeLead();
  document.addEventListener("visibilitychange", comeBack);
  addEventListener("online", comeBack);
  addEventListener("focus", () => lead || takeLead());
  addEventListener("pagehide", () => lead && (stepDown(), tabs.postMessage({ leadingSince: 0 })));
  comeBack();
}

const tell = (nudge) => listeners.forEach((hear) => hear(nudge));

function beat() {
  if (lead) tabs.postMessage({ leadingSince: lead.since });
  else if (Date.now() - leaderHeardAt > 3 * BEAT_MS) takeLead();
}

function takeLead() {
  lead?.stop.abort();
  // The fraction breaks a tie between two tabs.
  lead = { since: Date.now() + Math.random(), stop: new AbortController() };
  beat();
  stream(lead.stop.signal);
  tell(null);
}

function stepDown() {
  lead.stop.abort();
  lead = null;
  tell(null);
}

/** EventSource cannot send a token; fetch can. */
async function stream(signal) {
  for (;;) {
    try {
      const headers = { Authorization: `Bearer ${(await guest()).token}` };
      const response = await fetch("/v1/players/me/events?all=true", { headers, signal });
      if (response.ok) await passOn(response.body);
    } catch {
      // The next try follows; ordinary requests are what report a lost connection.
    }
    await sleep(RECONNECT_MS, signal);
  }
}

async function passOn(body) {
  const tellAll = (nudge) => (tell(nudge), tabs.postMessage({ nudge }));
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  tellAll(null);
  for (let chunk; !(chunk = await reader.read()).done;) {
    const messages = (unread + chunk.value).split("\n\n");
    unread = messages.pop();
    for (const message of messages) {
      if (message.startsWith("data:")) tellAll(JSON.parse(message.slice("data:".length)));
    }
  }
}
