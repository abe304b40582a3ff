// Playing by keyboard.

import { spoken } from "../cards/names.js";
import { announce, toast } from "../ui/notices.js";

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

  function shift(step) {
    if (!document.activeElement.closest(".hand")) along(0);
    const { key, card } = document.activeElement.dataset;
    const keys = turn.inHand.map((held) => held.key);
    const to = keys.indexOf(key) + step;
    if (!card || !keys[to]) return;
    turn.place(key, keys[step > 0 ? to + 1 : to]);
    announce(`The ${spoken(card)} is card ${to + 1} of ${keys.length}.`);
  }

  /** Puts the focus on the button that would play the selection, so that Enter shows what it does. */
  function pointOut() {
    const offered = [".primary", "[data-key=Discard]"]
      .map((kind) => table.querySelector(`.actions ${kind}:enabled`))
      .find(Boolean);
    if (offered) offered.focus();
    else if (!turn.hinting) along(0);
  }

  function knock() {
    if (!turn.active) return null;
    const card = document.activeElement.closest(".hand .card")?.dataset.card ?? turn.single;
    if (turn.mayKnock && turn.single && card !== turn.single && !turn.hint) {
      return toast("One card is selected and another is in focus. Select the one to knock with.");
    }
    if (card) return turn.play({ type: "knock", card: turn.single ?? card });
    if (!turn.legal("knock").length) return turn.advise("You cannot knock now.");
    return toast("Select the card to knock with, and then press K.", "good");
  }

  async function hint() {
    if (!turn.active) return;
    // Left on a card, an early Enter would select it in place of the hint.
    document.activeElement.blur();
    await turn.askHint();
    if (turn.hint) pointOut();
  }

  function actionOf({ key, repeat, shiftKey }) {
    if (STEPS[key]) return () => (shiftKey ? shift : along)(STEPS[key]);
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
      s: () => turn.hand.cards && turn.sort(),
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
