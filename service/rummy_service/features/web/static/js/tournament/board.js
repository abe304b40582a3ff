// A tournament's board: its entrants, and then its rounds and standings.

import { myId } from "../api/guest.js";
import { matchLink, replayLink } from "../api/matches.js";
import { nameOf } from "../match/words.js";
import { button, choice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { roundName } from "./words.js";

/** A longer list is cut, but for the guest's own row, until they ask for all of it. */
const ROWS = 64;
const NOTES = { bye: "Bye", forfeit: "Forfeit", lot: "By lot" };

const called = (person) =>
  h("span.name", nameOf(person), person.id === myId() && h("small", " (you)"));

export function createBoard() {
  const element = h("section.sheet.board-sheet", { "aria-label": "Players and rounds" });
  let facts, chosenView, chosenRound, showsAll;

  function cut(items, isOwn) {
    const shown = items.filter((item, place) => showsAll || place < ROWS || isOwn(item));
    const all = () => ((showsAll = true), draw());
    return [shown, shown.length < items.length && button(`Show all ${items.length}`, all)];
  }

  const isOwnRow = ({ player }) => player.id === myId();

  function entrants() {
    const [shown, more] = cut(facts.standings, isOwnRow);
    const names = shown.map(({ player }) => h("li", called(player)));
    const list = names.length ? h("ol.entrants", names) : h("p.muted", "Nobody has entered.");
    return [h("h2", "Entrants"), list, more];
  }

  function standings() {
    const isSwiss = facts.tournament.format === "swiss";
    const [shown, more] = cut(facts.standings, isOwnRow);
    const heads = ["#", "Player", "Won", "Lost", ...(isSwiss ? ["Bu", "SB"] : [])];
    const row = (each) =>
      h(
        "tr",
        { is: { own: isOwnRow(each) } },
        h("td", each.rank),
        h("th", { scope: "row" }, called(each.player), each.withdrawn && h("small", "withdrawn")),
        [each.wins, each.losses].map((count) => h("td", count)),
        isSwiss && [each.buchholz, each.sonneborn_berger].map((sum) => h("td.muted", sum)),
      );
    const head = h(
      "thead",
      h(
        "tr",
        heads.map((label) => h("th", { scope: "col" }, label)),
      ),
    );
    return [
      h("table.figures.ranking", { "aria-label": "Standings" }, head, h("tbody", shown.map(row))),
      more,
      isSwiss &&
        h(
          "p.muted",
          "Ties go to Buchholz (Bu), the wins of a player’s rivals, and then to Sonneborn-Berger (SB), the wins of the rivals whom they beat.",
        ),
    ];
  }

  function pairing({ players, winner, result, match_id: id, watch }) {
    const people = players.map((player) => facts.people.get(player));
    const seat = (person) =>
      h(
        "span.seat-line",
        { is: { winner: person.id === winner, loser: result && person.id !== winner } },
        called(person),
        person.id === winner && [icon("tick"), h("span.unseen", " won")],
      );
    const isOwn = players.includes(myId());
    const link = (verb, href) => {
      const label = `${verb}: ${people.map(nameOf).join(" against ")}`;
      return h("a.button", { href, "aria-label": label, "data-key": id }, verb);
    };
    const isLive = !result && facts.tournament.status === "playing";
    return h(
      "li.pairing",
      { is: { own: isOwn } },
      h("span.seat-lines", people.map(seat)),
      result === "played" && link("Replay", replayLink(id, 1, { watch })),
      isLive && !isOwn && link("Watch", matchLink(id, { watch })),
      result !== "played" && (!isLive || isOwn) && h("small", isLive ? "Yours" : NOTES[result]),
    );
  }

  function rounds() {
    const { tournament, rounds: all } = facts;
    const current = Math.min(chosenRound ?? Infinity, all.length);
    const column = (tables, index) => {
      const [shown, more] = cut(tables, (table) => table.players.includes(myId()));
      const name = roundName(tournament, index + 1, tables);
      const props = { is: { chosen: index + 1 === current } };
      return h("div.round", props, h("h2", name), h("ol", shown.map(pairing)), more);
    };
    // Choosing the latest round goes back to following play.
    const choose = (number) => ((chosenRound = number < all.length ? number : null), draw());
    const numbers = all.map((_, index) => [index + 1, index + 1]);
    const isTree = tournament.format === "knockout" && all[0].length <= 16;
    return h(
      "div.rounds",
      { is: { tree: isTree } },
      all.length > 1 && choice("Round", "round", numbers, current, choose),
      h("div.bracket", all.map(column)),
    );
  }

  function draw() {
    const { format, status } = facts.tournament;
    if (!facts.rounds.length) return fill(element, entrants());
    const views = { rounds: format === "swiss" ? "Rounds" : "Bracket", standings: "Standings" };
    const view =
      chosenView ?? (format === "swiss" && status !== "playing" ? "standings" : "rounds");
    const tabs = choice("Show", "view", views, view, (other) => ((chosenView = other), draw()));
    fill(element, tabs, view === "rounds" ? rounds() : standings());
  }

  function show(latest) {
    const isSame = latest.tournament.seq === facts?.tournament.seq;
    facts = latest;
    if (!isSame) draw();
  }

  return { element, show };
}
