// What the checks prove of a hand, in one sentence that claims no more than that.

const lowered = (text) => text.replace(/^./, (first) => first.toLowerCase());

export const unchecked = (why) => ({
  tone: "unsure",
  text: `This device cannot check the deal: ${lowered(why)}`,
});
export const failed = (why) => ({ tone: "bad", text: `The check failed: ${lowered(why)}` });

/** `tone` is `good`, `unsure` or `bad`. */
export function verdictOf({ findings, chosen, others }) {
  const fault = Object.values(findings).find(({ status }) => status === "failed");
  if (fault) return failed(fault.text);
  const doubt = (...names) => names.map((name) => findings[name]).find(isOpen)?.text;
  const unsure = (text) => ({ tone: "unsure", text });
  if (doubt("record", "shuffle")) return unchecked(doubt("record", "shuffle"));
  if (chosen) return unsure("This deal was chosen, so it was no fair shuffle.");
  const gap = doubt("entropy", "cards");
  if (gap) {
    return unsure(`The cards fit the log, but that does not prove a fair deal: ${lowered(gap)}`);
  }
  const warning = doubt("seal", "ledger");
  if (warning) return unsure(`Your device has checked the cards, but ${lowered(warning)}`);
  const proved = others ? "the server alone could not" : "nobody could";
  return {
    tone: "good",
    text: `Your device has checked the deal: ${proved} choose these cards, and none was swapped.`,
  };
}

const isOpen = (finding) => finding?.status === "unchecked";
