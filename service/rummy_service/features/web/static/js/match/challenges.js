// Tells the guest of a challenge, on whatever screen they are.

import { matchApi, matchLink } from "../api/matches.js";
import { onNudge } from "../api/nudges.js";
import { allowing } from "../api/refusal.js";
import { toast } from "../ui/notices.js";
import { challengerOf, gameName, personCalled, seatKeptForMe } from "./words.js";

/** The notice has nothing to press, since it may appear under a finger in the middle of a turn. */
export function hearChallenges() {
  const { signal } = new AbortController();
  onNudge(async (nudge) => {
    if (nudge?.reason !== "invited" || document.hidden) return;
    const room = await matchApi(nudge.match_id, null, signal)
      .get()
      .catch(allowing("match_not_found"));
    const challenger = room?.status === "waiting" && seatKeptForMe(room) && challengerOf(room);
    if (!challenger || location.hash.startsWith(matchLink(room.id))) return;
    toast(
      `${personCalled(challenger)} challenges you to ${gameName(room)}. Answer in My matches, on the start page.`,
      "good",
    );
  }, signal);
}
