// The screen of one match: its room, then the table and each hand's result in turn.

import { myId } from "../api/guest.js";
import { matchApi, matchLink } from "../api/matches.js";
import { loadTemplates } from "../api/templates.js";
import { createTable } from "../table/table.js";
import { wayBack } from "../tournament/api.js";
import { button, linkField } from "../ui/controls.js";
import { closeDialogs, confirmFirst, openDialog, passing } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { setHeader, tool } from "../ui/header.js";
import { guardScreen } from "../ui/slips.js";
import { createEmotes } from "./emotes.js";
import { Feed } from "./feed.js";
import { showEnding, showResult } from "./result.js";
import { readAsInvitee, waitInRoom } from "./room.js";
import { scoreSheet } from "./score-sheet.js";
import { forfeitRule, gameName, peopleOf, terms } from "./words.js";

export async function matchScreen(root, { id, invite, watch }, signal) {
  const api = matchApi(id, watch, signal);
  let [match] = await Promise.all([readAsInvitee(api, invite), loadTemplates()]);
  // Play now deals with no press, perhaps under a finger that was on its way to Cancel.
  let scene = match.rated && "queue";
  let heading, roomSeq;

  function head(number, watching) {
    const detail = [number && `Hand ${number}`, watching && "watching", terms(match)]
      .filter(Boolean)
      .join(" · ");
    if (detail === heading) return;
    heading = detail;
    const tools = number && [emotes.tool(), tool("scores", "Scores", () => openScores(feed))];
    const { game, options } = match;
    setHeader({ title: gameName(match), detail, game, options, tools, back: wayBack(match) });
  }

  /** What was asked or aimed at in one scene must not act in the next. */
  function enter(name) {
    head(feed.hand.number, name !== "ending" && !feed.isPlayer);
    const next = `${name} ${feed.isPlayer}`;
    if (scene && scene !== next) {
      table.leave();
      closeDialogs(".passing");
      guardScreen();
    }
    scene = next;
  }

  // A tournament's own screen seats its players, and says what became of a table never dealt.
  const isPaired = match.tournament_id && peopleOf(match).some((person) => person.id === myId());
  if (isPaired && !match.hand) return location.replace(wayBack(match).href);
  if (!match.hand) {
    head();
    scene = "room";
    [match, roomSeq] = await waitInRoom(root, api, match, invite);
  }
  const feed = new Feed(api, match, {
    table: (event) => (enter("table"), table.show(event)),
    emote: (said) => emotes.hear(said),
    status: () => table.showStatus(),
    result: (goOn) => showResult(root, feed, goOn, () => enter("result")),
    ending: () => showEnding(root, feed, () => enter("ending")),
  });
  const emotes = createEmotes(root, feed);
  const table = createTable(root, feed, { cameLate: Boolean(invite) && match.you === null });
  await feed.run(roomSeq);
}

async function openScores(feed) {
  const sheet = await scoreSheet(feed);
  const { api, match } = feed;
  const canResign = match.status === "playing" && feed.isPlayer;
  const consequence = [
    match.seats.length > 2 ? "You give up your seat for good." : "Your rival wins the match.",
    match.rated && " It counts as a rated loss.",
  ];
  const resign = () =>
    passing(confirmFirst("Resign?", consequence, "Resign", () => api.send("POST", "/resign")));
  passing(
    openDialog(
      "Score sheet",
      sheet,
      canResign && h("p.muted", forfeitRule(match)),
      linkField("Link for watchers", matchLink(match.id, { watch: match.watch ?? api.watch })),
      canResign && h("div.buttons", button("Resign", resign)),
    ),
  );
}
