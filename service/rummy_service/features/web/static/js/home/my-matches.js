// The guest's own matches, in the order in which they matter.

import { asGuest } from "../api/guest.js";
import { serverNow } from "../api/http.js";
import { allowing } from "../api/refusal.js";
import { follow, followed, unfollow } from "./followed.js";
import { isEmpty, seatKeptForMe } from "../match/words.js";

const HOUR_MS = 3_600_000;

export const isSeated = (match) => match.you !== null && !match.seats[match.you].resigned;

/** Whether a match cannot go on without the guest. */
export function wantsMe(match) {
  if (match.status !== "waiting") return isSeated(match) && match.turn?.seat === match.you;
  return Boolean(seatKeptForMe(match)) || (isSeated(match) && !match.seats.some(isEmpty));
}

export const isNewResult = ({ id, status }) =>
  status === "finished" && followed().get(id) === false;

const hoursOver = (match) => (serverNow() - Date.parse(match.ended_at)) / HOUR_MS;
const isOld = (match) => hoursOver(match) > 24;

/** Within a group, the soonest to expire or the latest to end comes first. */
function placeOf(match) {
  if (wantsMe(match)) return [0, Date.parse(match.turn?.deadline ?? match.expires_at) || Infinity];
  if (match.status !== "finished") return [2, -Date.parse(match.created_at)];
  const isJustIn = isNewResult(match) || hoursOver(match) < 1;
  return [match.hand ? (isJustIn ? 1 : 3) : 4, -Date.parse(match.ended_at)];
}

function byPlace(...pair) {
  const [[groupA, a], [groupB, b]] = pair.map(placeOf);
  return groupA - groupB || a - b;
}

/**
 * Gives a function that takes the matches that the API listed, adds any that have ended but began
 * too long ago to be among them, and drops the offers that came to nothing before today.
 */
export function arranger(signal) {
  const ended = new Map();

  async function lookUp(id) {
    const match =
      ended.get(id) ??
      (await asGuest("GET", `/matches/${id}`, { signal }).catch(
        allowing("match_not_found", "match_quarantined"),
      ));
    if (!match || (isOld(match) && !isNewResult(match))) unfollow(id);
    else if (match.status === "finished") ended.set(id, match);
    return followed().has(id) ? [match] : [];
  }

  return async (listed) => {
    listed.forEach(follow);
    const missing = [...followed().keys()].filter((id) => !listed.some((one) => one.id === id));
    const all = [...listed, ...(await Promise.all(missing.map(lookUp))).flat()];
    return all.filter((match) => match.hand || !isOld(match)).sort(byPlace);
  };
}
