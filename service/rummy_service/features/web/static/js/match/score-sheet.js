// The score sheet: a line for each hand shown so far, each leading to its replay.

import { replayLink } from "../api/matches.js";
import { badge } from "../table/seats.js";
import { h } from "../ui/dom.js";
import { OUTCOMES, seatName } from "./words.js";

export async function scoreSheet({ api, match, hand: shown, scores }) {
  const last = shown.result ? shown.number : shown.number - 1;
  const hands = last ? (await api.all("/hands")).slice(0, last) : [];
  const heads = match.seats.map(({ seat }) =>
    h("th", { scope: "col" }, badge(seat), h("span.name.wrapped", seatName(match, seat))),
  );
  const rows = hands.map(({ number, result }) => {
    const href = replayLink(match.id, number, { watch: match.watch ?? api.watch });
    const outcome = (OUTCOMES[result.outcome] ?? result.outcome).replace("!", "");
    const link = h(
      "a",
      { href, "aria-label": `Replay hand ${number}: ${outcome}` },
      `${number}. ${outcome}`,
    );
    const cells = match.seats.map(({ seat }) =>
      h("td", seat === result.winner ? result.points : "–"),
    );
    return h("tr", h("th", { scope: "row" }, link), cells);
  });
  const total = match.options.target ? `Total, of ${match.options.target}` : "Total";
  return h(
    "table.score-sheet",
    { "aria-label": "Score sheet", is: { crowded: match.seats.length > 3 } },
    h("thead", h("tr", h("th", { scope: "col" }, "Hand"), heads)),
    h("tbody", rows),
    h(
      "tfoot",
      h(
        "tr",
        h("th", { scope: "row" }, total),
        scores.map((score) => h("td", score)),
      ),
    ),
  );
}
