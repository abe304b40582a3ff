// SHAKE-256 (FIPS 202), which WebCrypto lacks. The state's 25 lanes are indexed by x + 5y.

const RATE = 136;
const LANES = [...Array(25).keys()];

const rotated = (lane, by) => BigInt.asUintN(64, (lane << BigInt(by)) | (lane >> BigInt(64 - by)));
const inRow = (index, step) => index - (index % 5) + ((index + step) % 5);

function permute(lanes) {
  let register = 1;
  for (let round = 0; round < 24; round++) {
    const parity = [0, 1, 2, 3, 4].map((x) =>
      [0, 5, 10, 15, 20].reduce((sum, row) => sum ^ lanes[x + row], 0n),
    );
    for (const i of LANES) lanes[i] ^= parity[(i + 4) % 5] ^ rotated(parity[(i + 1) % 5], 1);

    const moved = [lanes[0]];
    for (let step = 1, x = 1, y = 0; step <= 24; step++) {
      const lane = lanes[x + 5 * y];
      [x, y] = [y, (2 * x + 3 * y) % 5];
      moved[x + 5 * y] = rotated(lane, ((step * (step + 1)) / 2) % 64);
    }
    for (const i of LANES) lanes[i] = moved[i] ^ (~moved[inRow(i, 1)] & moved[inRow(i, 2)]);

    // A shift register gives the seven bits of each round's constant.
    for (let bit = 0; bit < 7; bit++) {
      if (register & 1) lanes[0] ^= 1n << BigInt(2 ** bit - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
  }
}

/** The endless output, byte by byte. */
export function* shake256(input) {
  const lanes = LANES.map(() => 0n);
  const shiftOf = (at) => BigInt(8 * (at % 8));
  const mixIn = (at, byte) => (lanes[at >> 3] ^= BigInt(byte) << shiftOf(at));
  input.forEach((byte, at) => {
    mixIn(at % RATE, byte);
    if (at % RATE === RATE - 1) permute(lanes);
  });
  mixIn(input.length % RATE, 0x1f);
  mixIn(RATE - 1, 0x80);
  for (;;) {
    permute(lanes);
    for (let at = 0; at < RATE; at++) yield Number((lanes[at >> 3] >> shiftOf(at)) & 0xffn);
  }
}
