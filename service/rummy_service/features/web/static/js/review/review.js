// The review in the replay viewer: each move's verdict, and one seat's costly moves to jump between.

import { moveReport, said, seatCalled, seatName } from "../match/words.js";
import { badge } from "../table/seats.js";
import { button, choice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { chancePlot, luckAndPlay } from "./account.js";
import { costOf, isCostly, SIGNS, VERDICTS } from "./words.js";

const sign = (verdict) => h(`span.sign.${verdict}`, { "aria-hidden": true }, SIGNS[verdict]);

/**
 * Gives the parts for the viewer to place, which keep their size while the review is on its way.
 * `jump` goes to a step, and the viewer calls `mark` with each step that it shows. `redraw` shows
 * the same step again, for when the review has come.
 */
export function createReview(asking, match, steps, jump, redraw) {
  const note = h("div.judgement");
  const marks = h("div.marks", { "aria-hidden": true });
  const body = h("div.review-body", h("p.muted", "Reviewing the hand…"));
  let [decisions, costly] = [[], []];
  let index, plot;

  const neighbour = (way) =>
    way < 0
      ? costly.findLast((made) => made.index < index)
      : costly.find((made) => made.index > index);
  const skip = (way) => neighbour(way) && jump(neighbour(way).index);
  const skipper = (way, label, face) =>
    button(face, () => skip(way), { "aria-label": label, title: label, "data-repeatable": true });
  const previous = skipper(-1, "Previous mistake", [icon("back"), sign("mistake")]);
  const next = skipper(1, "Next mistake", [sign("mistake"), icon("next")]);

  function mark(shown) {
    index = shown;
    const made = decisions.find((decision) => decision.index === index);
    fill(note, made && judgement(match, made));
    previous.setAttribute("aria-disabled", !neighbour(-1));
    next.setAttribute("aria-disabled", !neighbour(1));
    plot?.point(index);
  }

  function entry(made) {
    const { event, table } = steps[made.index];
    const show = () => (jump(made.index), scrollTo(0, 0));
    const report = moveReport(match, table.last_move, event.data.by);
    const label = [
      sign(made.verdict),
      h("span", h("span.unseen", `${VERDICTS[made.verdict]}: `), report),
      h("b", costOf(made)),
    ];
    return h("li", button(label, show, { is: { quiet: true } }));
  }

  function follow(summary, place) {
    const own = decisions.filter(({ seat }) => seat === summary.seat);
    const title = `${seatCalled(match, summary.seat)}: chance of winning the match`;
    const hasResigned = steps.some(
      ({ event }) => event.type === "seat_resigned" && event.data.seat === summary.seat,
    );
    costly = own.filter(isCostly);
    plot = chancePlot(summary, own, { count: steps.length, title, jump });
    fill(
      marks,
      costly.map((made) => h(`i.${made.verdict}`, { "--at": made.index / (steps.length - 1) })),
    );
    fill(
      place,
      h("p.muted", title),
      plot.element,
      luckAndPlay(summary, own, hasResigned),
      costly.length ? h("ol.mistakes", costly.map(entry)) : h("p", "No move was a mistake."),
    );
    mark(index);
  }

  asking.then((review) => {
    const indexOf = new Map(steps.map(({ event }, place) => [event.seq, place]));
    decisions = review.decisions.map((made) => ({ ...made, index: indexOf.get(made.seq) }));
    const first = match.you ?? steps[index].event.data.seat ?? 0;
    const place = h("div.review-body");
    const names = match.seats.map(({ seat }) => [
      seat,
      [badge(seat), h(`span.${match.seats.length > 2 ? "unseen" : "name"}`, seatName(match, seat))],
    ]);
    fill(
      body,
      choice("Whose play", "reviewed", names, first, (seat) => follow(review.seats[seat], place)),
      place,
    );
    follow(review.seats[first], place);
    redraw();
  });

  /** The move that would have been better at the step on show, if that was costly. */
  const better = () => decisions.find((made) => made.index === index && isCostly(made))?.best;

  const element = h("section.review", h("h2", "Review"), body);
  return { element, note, marks, previous, next, mark, skip, better };
}

function judgement(match, made) {
  const verdict = h("b", VERDICTS[made.verdict]);
  if (!isCostly(made)) return h("p.muted", verdict);
  // A reason speaks to the seat that moved.
  const to = made.seat !== match.you && `To ${seatCalled(match, made.seat)}: `;
  const { better, why } = made.params;
  // What was played is in the caption just above.
  const reason = why
    ? [h("strong.better", `Better: ${said(match, better)}.`), " ", to, said(match, why)]
    : [to, said(match, made)];
  return [
    h("p", sign(made.verdict), " ", verdict, ` · cost ${costOf(made)} in chance of winning`),
    h("p.reason", reason),
  ];
}
