// Hearing that one of the guest's matches wants them. EventSource cannot send a token; fetch can.

import { guest } from "./guest.js";
import { sleep } from "./http.js";

/** Calls `look` on each nudge, and on each connection, as nudges are not kept for the absent. */
export async function onNudge(look, signal) {
  for (;;) {
    const headers = { Authorization: `Bearer ${(await guest()).token}` };
    try {
      const response = await fetch("/v1/players/me/events", { headers, signal });
      if (response.ok) await listen(response.body, look);
    } catch {
      // The next try follows; ordinary requests are what report a lost connection.
    }
    await sleep(5000, signal);
  }
}

async function listen(body, look) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  look();
  for (let chunk; !(chunk = await reader.read()).done;) {
    const messages = (unread + chunk.value).split("\n\n");
    unread = messages.pop();
    if (messages.some((message) => message.startsWith("data:"))) look();
  }
}
