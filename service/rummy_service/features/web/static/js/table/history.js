// What has happened since the player's last turn: who did what, and which melds it changed.

import { moveReport, RESHUFFLED, resignation, seatDoes } from "../match/words.js";
import { openDialog, passing } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { badge } from "./seats.js";

/** An event as a sentence. A take does not name its card, which is the last that was turned up. */
export function report({ match, recent }, event, name) {
  const { type, data, seq } = event;
  if (type === "hand_dealt") {
    return `Hand ${data.hand}. ${seatDoes(match, data.first_seat, "start")}.`;
  }
  if (type === "seat_resigned") return resignation(match, data);
  if (type === "stock_reshuffled") return RESHUFFLED;
  const upturned = (other) =>
    other.data.upcard ?? (other.data.move?.type === "discard" && other.data.move.card);
  const card = recent
    .filter((other) => other.seq < seq)
    .map(upturned)
    .findLast(Boolean);
  return moveReport(match, { ...data, card }, data.by, name);
}

/** A sentence on the colour, and after the number, of the seat that it is about. */
export function caption(tag, seat, text) {
  return seat === undefined
    ? h(`${tag}.said`, text)
    : h(`${tag}.said.seat-${seat}`, badge(seat), h("span", text));
}

/** A turn that the clock played counts as news. A watcher goes by the seat that is to play. */
function sinceLastTurn({ hand, recent }) {
  const seat = hand.you ?? hand.turn?.seat;
  const last = recent.findLastIndex(
    ({ data }) =>
      data.seat === seat && ["discard", "pass"].includes(data.move?.type) && data.by !== "clock",
  );
  return recent.slice(last + 1);
}

/** The seat that last changed each meld in these events, by the meld's id. */
export function meldsChanged(events, table) {
  const changed = new Map();
  let next = table.length;
  for (const { seat, move = {} } of events.map((event) => event.data).reverse()) {
    const laid = move.melds?.length ?? (move.type === "meld" ? 1 : 0);
    const ids = laid ? Array.from({ length: laid }, () => --next) : [move.meld];
    for (const id of ids) if (!changed.has(id)) changed.set(id, seat);
  }
  return changed;
}

export const meldsChangedLately = (feed) => meldsChanged(sinceLastTurn(feed), feed.hand.table);

/** Opens the list of moves, and returns the function that brings it up to date. */
export function openHistory(feed) {
  const list = h("div");
  function update() {
    const lines = sinceLastTurn(feed).map((event) =>
      caption("li", event.data.seat, report(feed, event)),
    );
    fill(list, lines.length ? h("ol.history", lines) : h("p.muted", "Nobody has moved yet."));
  }
  update();
  passing(openDialog(feed.hand.you === null ? "The last round" : "Since your last turn", list));
  return () => list.isConnected && update();
}
