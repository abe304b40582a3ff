// The replay viewer: an ended hand, step by step, with all cards open.

import { matchApi, matchLink, replayLink } from "../api/matches.js";
import { loadTemplates } from "../api/templates.js";
import { withMotion } from "../cards/motion.js";
import { spoken } from "../cards/names.js";
import { playAgainButton } from "../match/play-again.js";
import { gameName } from "../match/words.js";
import { dealProof, downloadButton } from "../proof/panel.js";
import { createReview } from "../review/review.js";
import { caption } from "../table/history.js";
import { wayBack } from "../tournament/api.js";
import { button, linkField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { paced } from "../ui/prefs.js";
import { markBetter } from "../review/better.js";
import { board, matchAt, showMove, stepReport } from "./board.js";
import { createChart } from "./chart.js";

const ADDRESS_DELAY_MS = 150;

export async function replayScreen(root, { id, number, at, watch }, signal) {
  let address = location.hash;
  const api = matchApi(id, watch, signal);
  const [match, steps] = await Promise.all([
    api.get(),
    api.all(`/hands/${number}/replay`),
    loadTemplates(),
  ]);
  const keys = { watch: match.watch ?? watch };
  const last = steps.length - 1;
  let index, player, addressing;

  const line = h("p.step");
  const stage = h("div.board");
  const link = h("div");
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Position in the hand",
    oninput: () => jump(Number(slider.value)),
  });
  const chart = createChart(matchAt(match, steps, 0), steps, jump);
  const asking = api.get(`/hands/${number}/review`);
  const review = createReview(asking, matchAt(match, steps, 0), steps, jump, () => show(index));
  const control = (name, label, act) =>
    button(icon(name), act, { "aria-label": label, title: label });
  const toggle = control("play", "Play", () => setPlaying(!player));
  toggle.classList.add("primary");

  function show(wanted) {
    const before = index;
    index = Math.max(0, Math.min(last, wanted));
    const step = steps[index];
    const then = matchAt(match, steps, index);
    // The caption comes first, as its height decides what room the board has.
    fill(
      line,
      h("span.muted", `${index} / ${last}`),
      caption("span", step.event.data.seat, stepReport(then, step, steps[index - 1])),
    );
    review.mark(index);
    function draw() {
      fill(stage, board(then, step, steps[index - 1]));
      if (review.better()) markBetter(stage, step, review.better());
      showMove(stage, step);
    }
    if (Math.abs(index - before) === 1) withMotion(stage, draw);
    else draw();
    slider.value = index;
    slider.setAttribute("aria-valuetext", stepReport(then, step, steps[index - 1], spoken));
    chart.mark(index);
    const hash = replayLink(id, number, { at: step.event.seq, ...keys });
    fill(link, linkField("Link to this position", hash));
    // Browsers limit how often the address may change, and scrubbing would pass that limit.
    clearTimeout(addressing);
    addressing = setTimeout(setAddress, ADDRESS_DELAY_MS, hash);
  }

  function setAddress(hash) {
    // Back changes the address a moment before it ends this screen.
    if (location.hash !== address) return;
    history.replaceState(null, "", hash);
    address = location.hash;
  }

  function setPlaying(playing) {
    clearInterval(player);
    if (playing && index === last) show(0);
    const advance = () => (index < last ? show(index + 1) : setPlaying(false));
    player = playing && setInterval(advance, Math.max(250, paced(1000)));
    toggle.title = toggle.ariaLabel = playing ? "Pause" : "Play";
    fill(toggle, icon(playing ? "pause" : "play"));
  }

  function jump(wanted) {
    setPlaying(false);
    show(wanted);
  }

  function onKey(event) {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    if (
      wanted === undefined ||
      event.altKey ||
      event.metaKey ||
      event.target.closest("input, dialog")
    ) {
      return;
    }
    event.preventDefault();
    if (event.shiftKey && event.key.startsWith("Arrow")) review.skip(wanted - index);
    else jump(wanted);
  }

  const ended = match.status === "finished" ? match.hand : match.hand - 1;
  const other = (label, to) =>
    to >= 1 && to <= ended && h("a.button", { href: replayLink(id, to, keys) }, label);
  const transport = h(
    "div.transport.sheet",
    h("div", { role: "status" }, line, review.note),
    h("div.track", review.previous, h("div", review.marks, slider), review.next),
    h(
      "div.buttons",
      { "data-repeatable": true },
      control("first", "First step", () => jump(0)),
      control("back", "Previous step", () => jump(index - 1)),
      toggle,
      control("next", "Next step", () => jump(index + 1)),
      control("last", "Last step", () => jump(last)),
    ),
  );
  const ways = h(
    "div.buttons",
    other("Previous hand", Number(number) - 1),
    other("Next hand", Number(number) + 1),
    h("a.button", { href: matchLink(id, keys) }, "Back to the match"),
  );
  // Another table would take the player away from a clock that is running.
  const isOnClock = match.status === "playing" && match.options.turn_seconds;
  const hand = { number: Number(number) };
  const again = !isOnClock && playAgainButton({ api, match, hand });
  const proof = h(
    "section",
    h("h2", "The deal"),
    dealProof({ api, match, hand }),
    downloadButton(api, match),
  );
  const detail = `${gameName(match)} · hand ${number}${match.deal === "shuffled" ? "" : " · chosen deal"}`;
  const { game, options } = match;
  setHeader({ title: "Replay", detail, game, options, back: wayBack(match) });
  fill(
    root,
    h(
      `div.replay.${match.game}`,
      h("h1.unseen", `Replay of hand ${number}`),
      h("div.viewer", stage, transport),
      h("div.sheet.aside", review.element, again, chart.element, proof, link, ways),
    ),
  );
  show(steps.findLastIndex((step) => step.event.seq <= Number(at)));
  addEventListener("resize", () => showMove(stage, steps[index]), { signal });
  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => clearInterval(player));
}
