// What to call this browser in the guest's list of devices.

// In this order, since each browser also claims to be those after it.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

const among = (names) => Object.keys(names).find((name) => names[name].test(navigator.userAgent));

export const deviceName = () =>
  [among(BROWSERS) ?? "A browser", among(SYSTEMS)].filter(Boolean).join(" on ");
