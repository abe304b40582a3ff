// Checks a C2SP tlog-proof: that an entry is in a Merkle tree, and who signed that tree.

import { canonical, fromBase64, fromHex, isSigned, sha256, toHex } from "./crypto.js";
import { demand } from "./findings.js";

const PROOF =
  /^c2sp\.org\/tlog-proof@v1\n(?:extra .*\n)?index (\d+)\n((?:.+\n)*)\n((.+)\n(\d+)\n(.+)\n(?:.+\n)*)\n((?:— .+\n)+)$/;
const FALSE_PROOF = "The server’s proof that this match is in the public ledger is false.";

/** RFC 9162, section 2.1.3.2. Null if the path is too long or too short. */
async function rootOf(leaf, index, size, path) {
  let [hash, at, last] = [leaf, BigInt(index), BigInt(size) - 1n];
  if (at > last) return null;
  for (const sibling of path) {
    if (!last) return null;
    const isRight = at % 2n || at === last;
    hash = await sha256([1], ...(isRight ? [sibling, hash] : [hash, sibling]));
    while (isRight && at && !(at % 2n)) [at, last] = [at / 2n, last / 2n];
    [at, last] = [at / 2n, last / 2n];
  }
  return last ? null : toHex(hash);
}

/** Gives the entry's `index`, the ledger's `origin`, and the `signer` if it is among `keys`. */
export async function checkInclusion(proof, entry, keys) {
  const [, index, path, note, origin, size, root, lines] = PROOF.exec(proof) ?? [];
  demand(note, FALSE_PROOF);
  const leaf = await sha256([0], canonical(entry));
  const siblings = path.split("\n").slice(0, -1).map(fromBase64);
  demand((await rootOf(leaf, index, size, siblings)) === toHex(fromBase64(root)), FALSE_PROOF);
  const signatures = lines
    .split("\n")
    .filter((line) => line.startsWith(`— ${origin} `))
    .map((line) => fromBase64(line.split(" ")[2]));
  for (const signer of keys) {
    const name = toHex(await sha256(`${origin}\n`, [1], fromHex(signer.public_key)));
    const signature = signatures.find((bytes) => name.startsWith(toHex(bytes.slice(0, 4))));
    if (!signature) continue;
    demand(await isSigned(signer.public_key, note, signature.slice(4)), FALSE_PROOF);
    return { index, origin, signer };
  }
  return { index, origin };
}
