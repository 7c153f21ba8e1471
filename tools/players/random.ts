export type Random = () => number;

/** Numbers from 0 up to 1, the same on every machine for the same seed. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed, 0x2c1b3c6d) ^ (seed >>> 15);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
