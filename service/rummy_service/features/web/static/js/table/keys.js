// Playing by keyboard.

import { toast } from "../ui/notices.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function listenForKeys(table, turn, signal) {
  const assisted = turn.feed.match.options.assist !== false;

  function along(step) {
    const cards = [...table.querySelectorAll(".hand button")];
    const at = cards.indexOf(document.activeElement);
    (at < 0
      ? table.querySelector(".hand [tabindex='0']")
      : cards.at((at + step) % cards.length)
    )?.focus();
  }

  /** Puts the focus on the button that would play the selection, so that Enter shows what it does. */
  function pointOut() {
    const offered = [".primary", "[data-key=Discard]"]
      .map((kind) => table.querySelector(`.actions ${kind}:enabled`))
      .find(Boolean);
    if (offered) offered.focus();
    else along(0);
  }

  function knock() {
    const card = document.activeElement.closest(".hand .card")?.dataset.card ?? turn.single;
    if (turn.single && card !== turn.single && !turn.hint) {
      return toast("One card is selected and another is in focus. Select the one to knock with.");
    }
    if (card) return turn.play({ type: "knock", card: turn.single ?? card });
    return turn.active && toast("Select the card to knock with, and then press K.", "good");
  }

  async function hint() {
    await turn.askHint();
    if (turn.hint) pointOut();
  }

  function actionOf({ key, repeat }) {
    if (STEPS[key]) return () => along(STEPS[key]);
    if (repeat) return null;
    const enter =
      document.activeElement === document.body &&
      (turn.hasChoice ? pointOut : assisted && (() => turn.auto()));
    return {
      enter,
      " ": enter,
      d: () => turn.play({ type: "draw" }),
      t: () => turn.play({ type: "take" }),
      p: !turn.hand.table && (() => turn.play({ type: "pass" })),
      b: !turn.hand.table && (() => turn.play({ type: "big_gin" })),
      k: !turn.hand.table && knock,
      h: assisted && hint,
      escape: () => (document.activeElement.blur(), turn.clear()),
    }[key.toLowerCase()];
  }

  function onKey(event) {
    const elsewhere = !table.isConnected || document.querySelector("dialog[open]");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const act = actionOf(event);
    if (!act) return;
    event.preventDefault();
    act();
  }

  addEventListener("keydown", onKey, { signal });
  // A click leaves no focus behind, so that Enter still means "play this step for me".
  table.addEventListener("click", (event) => event.detail && document.activeElement.blur(), {
    capture: true,
  });
}
