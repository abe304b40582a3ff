// Says where a finished match stands in the public ledger. It reads the proof, and does not check it.

import { sleep } from "../api/http.js";
import { Refusal } from "../api/refusal.js";
import { fill, h } from "../ui/dom.js";

const FIRST_WAIT_MS = 2000;

export function ledgerLine(api, match) {
  if (match.status !== "finished") return null;
  const line = h("p.ledger", { role: "status" });

  async function follow() {
    // An export is a whole log, so it is asked for ever more rarely.
    for (let wait = FIRST_WAIT_MS; ; wait *= 2) {
      const { proof } = await api.get("/export");
      if (proof) return fill(line, entry(proof));
      line.textContent = "This match is being added to the public ledger.";
      await sleep(wait, api.signal);
    }
  }

  follow().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    fill(line, h("b", error.message));
  });
  return line;
}

/** After a restore there is a new ledger, so the link is to the one that the proof's origin names. */
function entry(proof) {
  const [path, checkpoint] = proof.split("\n\n");
  const index = path.split("\n")[1].split(" ")[1];
  const name = checkpoint.split("\n")[0].split("/").at(-1);
  const href = `/ledgers/${encodeURIComponent(name)}/checkpoint`;
  return [`This match is entry ${index} in the `, h("a", { href }, "public ledger"), "."];
}
