// One step of a replay: every hand, the stock, the pile and the melds, all face up.

import { fan } from "../cards/card.js";
import { written } from "../cards/names.js";
import { stakes } from "../match/house-rules.js";
import { shownSeat } from "../match/shown.js";
import {
  handSummary,
  moveReport,
  RESHUFFLED,
  resignation,
  seatCalled,
  seatDoes,
} from "../match/words.js";
import { working } from "../match/working.js";
import { meldsChanged } from "../table/history.js";
import { fitMelds, stillMelds } from "../table/melds.js";
import { h } from "../ui/dom.js";

const CARDS_SHOWN = 5;

function pickedUp({ event, table }, before) {
  const type = event.data.move?.type;
  return type === "draw" ? before.table.stock_cards[0] : type === "take" && table.last_move.card;
}

/** The match with a bot only in those seats that their players had left by this step. */
export function matchAt(match, steps, index) {
  const isYetToLeave = (seat) =>
    steps.some(
      ({ event }) => event.data.seat === seat && event.data.by && event.data.by !== "bot",
    ) && !steps.slice(0, index + 1).some(({ event }) => isResignation(event, seat));
  const seats = match.seats.map((seat) =>
    isYetToLeave(seat.seat) ? { ...seat, bot: null } : seat,
  );
  return { ...match, seats };
}

const isResignation = ({ type, data }, seat) => type === "seat_resigned" && data.seat === seat;

export function stepReport(match, step, before, name = written) {
  const {
    event: { type, data },
    table,
  } = step;
  if (type === "hand_dealt") return `The deal. ${seatDoes(match, data.first_seat, "start")}.`;
  if (type === "stock_reshuffled") return RESHUFFLED;
  if (type === "seat_resigned") return resignation(match, data);
  if (type !== "move_made") {
    return table.result ? handSummary(match, table.result) : "";
  }
  if (data.move.type === "draw") {
    return `${seatCalled(match, data.seat)} drew the ${name(pickedUp(step, before))}.`;
  }
  return moveReport(match, table.last_move, data.by, name);
}

export function board(match, step, before) {
  const { event, table } = step;
  const heap = (name, cards) =>
    h(
      "div.group",
      { role: "group", "aria-label": `${name}, top card last`, "data-zone": name },
      fan(cards.slice(-CARDS_SHOWN)),
      h("span.caption", `${name} · ${cards.length} · top at right`),
    );
  const hands = table.hands.map((cards) =>
    // Rummy's melds and lay-offs are shown where they lie, on the table.
    shownSeat(match, table.table ? { ...cards, melds: [], laid_off: [] } : cards, {
      note: table.turn?.seat === cards.seat && "to play",
      newest: event.data.seat === cards.seat && pickedUp(step, before),
    }),
  );
  const scrolls = (label) => ({ tabindex: 0, role: "group", "aria-label": label });
  return [
    h(
      "div.heaps",
      heap("Stock", [...table.stock_cards].reverse()),
      heap("Pile", table.pile_cards),
      match.game === "gin" && h("p.stakes", stakes(table)),
    ),
    h(
      "div.showdown",
      { is: { many: hands.length > 2 }, "data-key": "hands", ...scrolls("Hands") },
      hands,
      table.result && h("div.sheet", working(match, table.result)),
    ),
    table.table?.length > 0 &&
      h(
        "div.melds",
        { "data-key": "melds", ...scrolls("Melds on the table") },
        stillMelds(match, table.table, meldsChanged([event], table.table)),
      ),
  ];
}

/** Scrolls the hands and the melds, but not the page, to where the step's move was made. */
export function showMove(stage, { event, table }) {
  const mover = stage.querySelector(`.shown.seat-${event.data.seat}`);
  // The melds give way to the hand of whoever moved.
  stage.style.setProperty("--mover", `${Math.ceil(mover?.getBoundingClientRect().height ?? 0)}px`);
  const melds = stage.querySelector(".melds");
  if (melds) fitMelds(melds);
  const hand = table.result && !event.data.move ? ".sheet" : `.shown.seat-${event.data.seat}`;
  for (const part of stage.querySelectorAll(
    `.showdown > ${hand}, .meld:has(.changed), .meld.better`,
  )) {
    const [inner, outer] = [part, part.parentNode].map((box) => box.getBoundingClientRect());
    part.parentNode.scrollTop += Math.max(
      0,
      Math.min(inner.bottom - outer.bottom, inner.top - outer.top),
    );
  }
}
