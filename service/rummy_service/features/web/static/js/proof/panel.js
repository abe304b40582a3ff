// The device's verdict on a hand's deal, the findings behind it, and the log to download.

import { sleep } from "../api/http.js";
import { Refusal } from "../api/refusal.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { checkHand } from "./checks.js";
import { hasWebCrypto } from "./crypto.js";
import { explanation } from "./explanation.js";
import { keysFor, learnKeys } from "./keys.js";
import { failed, unchecked, verdictOf } from "./verdict.js";
import { seenOf, witnessSeal } from "./witness.js";

const FIRST_WAIT_MS = 2000;
const MARKS = {
  passed: ["good", "Passed"],
  unchecked: ["unsure", "Not checked"],
  failed: ["bad", "Failed"],
};
const SIGNS = { good: "tick", bad: "close" };
const AWAITING_LEDGER = {
  status: "unchecked",
  text: "A match enters the public ledger a few seconds after it ends. This one is not there yet.",
};

const marked = (tone, ...words) =>
  h(
    `p.finding.${tone}`,
    SIGNS[tone] ? icon(SIGNS[tone]) : h("span.icon", { "aria-hidden": true }),
    h("span", words),
  );

/** Gives each verdict in turn, until there is no more to learn. */
async function* verdicts(api, match, number) {
  if (!hasWebCrypto()) return yield unchecked("A browser can do that only over HTTPS.");
  // An export is a whole log, so it is asked for ever more rarely.
  for (let wait = FIRST_WAIT_MS; ; wait *= 2) {
    // Read first, so that it holds nothing later than the export.
    const seen = seenOf(match.id);
    const [exported, keys] = await Promise.all([api.get("/export"), keysFor(match.id)]);
    const report = await checkHand(exported, { id: match.id, number }, seen, keys);
    const verdict = verdictOf(report);
    learnKeys(keys.filter(({ id }) => report.signers.includes(id)));
    if (report.findings.seal?.status === "passed") witnessSeal(match.id, exported.seal);
    yield { ...report, ...verdict };
    if (exported.proof || match.status !== "finished" || verdict.tone === "bad") return;
    await sleep(wait, api.signal);
  }
}

function findingList({ findings = {}, entry }) {
  const all = [...Object.values(findings), findings.seal && !findings.ledger && AWAITING_LEDGER];
  // After a restore there is a new ledger, so the link is to the one that the proof names.
  const href = entry && `/ledgers/${encodeURIComponent(entry.origin.split("/").at(-1))}/checkpoint`;
  return all.filter(Boolean).map((finding) => {
    const [tone, label] = MARKS[finding.status];
    const text =
      href && finding === findings.ledger ? h("a", { href }, finding.text) : finding.text;
    return marked(tone, h("span.unseen", `${label}: `), text);
  });
}

/** It has its height from the start, so that no button moves when the verdict comes. */
export function dealProof({ api, match, hand: { number } }) {
  const line = h("div.proved", { role: "status" }, h("p.muted", "Checking the deal…"));
  const findings = h("div.findings");

  function show(verdict) {
    if (line.lastChild.lastChild.textContent !== verdict.text) {
      fill(line, marked(verdict.tone, verdict.text));
    }
    fill(findings, h("p.lead", verdict.text), findingList(verdict));
    if (verdict.tone === "bad") toast(verdict.text);
  }

  async function follow() {
    try {
      for await (const verdict of verdicts(api, match, number)) show(verdict);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      show((error.code === "contradicts_ledger" ? failed : unchecked)(error.message));
    }
  }

  const explain = () =>
    void openDialog("Is the deal fair?", findings, h("div.guide", explanation()));
  follow();
  return h("div.deal-proof", line, button("How it is checked", explain, { is: { quiet: true } }));
}

export function downloadButton(api, match) {
  async function download() {
    const receipts = Object.values(seenOf(match.id).receipts);
    const text = JSON.stringify({ ...(await api.get("/export")), receipts });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    h("a", { href, download: `${match.game}-${match.id}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return button("Download the log", download);
}
