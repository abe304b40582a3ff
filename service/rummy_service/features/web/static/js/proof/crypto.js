// The log format's primitives, on WebCrypto, which a page has only over HTTPS or on localhost.

export const hasWebCrypto = () => Boolean(globalThis.crypto?.subtle);

export const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
export const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Each part is bytes, or text for UTF-8. */
export const joined = (...parts) =>
  Uint8Array.from(
    parts.flatMap((part) => [
      ...(typeof part === "string" ? new TextEncoder().encode(part) : part),
    ]),
  );

export const sha256 = async (...parts) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", joined(...parts)));

/** RFC 8785, which is defined by how JavaScript writes JSON and sorts strings. */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

/** A browser with no Ed25519 rejects with a NotSupportedError. */
export async function isSigned(publicKey, text, signature) {
  const key = await crypto.subtle.importKey("raw", fromHex(publicKey), "Ed25519", false, [
    "verify",
  ]);
  return crypto.subtle.verify("Ed25519", key, signature, joined(text));
}
