// Playing by keyboard.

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

  function actionOf({ key, repeat }) {
    if (STEPS[key]) return () => along(STEPS[key]);
    if (repeat) return null;
    const auto =
      assisted && document.activeElement === document.body && (() => turn.play({ type: "auto" }));
    return {
      enter: auto,
      " ": auto,
      d: () => turn.play({ type: "draw" }),
      t: () => turn.play({ type: "take" }),
      k: turn.single && !turn.hand.table && (() => turn.play({ type: "knock", card: turn.single })),
      h: assisted && (() => turn.askHint()),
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
