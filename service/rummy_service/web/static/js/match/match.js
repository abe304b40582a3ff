// The screen of one match: its room, then the table and each hand's result in turn.

import { guest } from "../api/guest.js";
import { matchApi, matchLink } from "../api/matches.js";
import { createTable } from "../table/table.js";
import { button, linkField } from "../ui/controls.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { setHeader, tool } from "../ui/header.js";
import { Feed } from "./feed.js";
import { showResult } from "./result.js";
import { createRoom } from "./room.js";
import { scoreSheet } from "./score-sheet.js";
import { gameName, terms } from "./words.js";

export async function matchScreen(root, { id, invite, watch }, signal) {
  const api = matchApi(id, watch, signal);
  const match = await api.get();
  const me = await guest();
  let heading;

  function head() {
    const number = feed.hand?.number;
    const watching = feed.hand?.turn && feed.hand.you === null && "watching";
    const detail = [number && `Hand ${number}`, watching, terms(match)].filter(Boolean).join(" · ");
    if (detail === heading) return;
    heading = detail;
    const tools = number && tool("scores", "Scores", () => openScores(feed));
    setHeader({ title: gameName(match), detail, game: match.game, tools });
  }

  const feed = new Feed(api, match, {
    room: (events) => (head(), room(events)),
    table: (event) => (head(), table(event)),
    result: (isLast) => (head(), showResult(root, feed, isLast)),
  });
  const room = createRoom(root, feed, me, invite);
  const table = createTable(root, feed);
  await feed.run();
}

async function openScores(feed) {
  const { api, match } = feed;
  const canResign = match.status === "playing" && feed.hand.you !== null;
  const consequence =
    match.seats.length > 2 ? "You give up your seat for good." : "Your rival wins the match.";
  const resign = () =>
    confirmFirst("Resign?", consequence, "Resign", () => api.send("POST", "/resign"));
  openDialog(
    "Score sheet",
    await scoreSheet(feed),
    linkField("Link for watchers", matchLink(match.id, { watch: match.watch ?? api.watch })),
    canResign && h("div.buttons", button("Resign", resign)),
  );
}
