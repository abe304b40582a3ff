// The audit's verdict on a match, and its log to download.

import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ledgerLine } from "./ledger.js";

const VERDICTS = {
  sound: "The log is sound",
  not_sound: "The log is not sound",
  cannot_check: "The log cannot be checked",
};

export function proof(api, match) {
  const verdict = h("div.audit", h("p.muted", "Checking the log…"));
  api.get("/audit").then((audit) => {
    const checks = audit.checks.map(({ name, status, detail }) =>
      h("li", h("b", `${name}: ${status.replace("_", " ")}. `), detail),
    );
    fill(
      verdict,
      h(
        "p.finding",
        { is: { good: audit.ok } },
        icon(audit.ok ? "tick" : "close"),
        VERDICTS[audit.verdict],
      ),
      h(
        "details",
        h("summary", "What was checked"),
        h("p", audit.summary),
        h("ul", checks),
        h(
          "p",
          "To check it without trusting this server, run ",
          h("code", "rummy verify"),
          " on the download.",
        ),
      ),
    );
  });

  async function download() {
    const file = new Blob([JSON.stringify(await api.get("/export"))], { type: "application/json" });
    const href = URL.createObjectURL(file);
    h("a", { href, download: `${match.game}-${match.id}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return h(
    "section.proof",
    h("h2", "Audit"),
    verdict,
    ledgerLine(api, match),
    button("Download the log", download),
  );
}
