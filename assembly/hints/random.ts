let state: u32 = 0;

export function seedRandom(seed: i32): void {
  state = <u32>seed * 0x2c1b3c6d;
}

/** From 0 up to `limit`, and the same on every machine. */
export function randomBelow(limit: i32): i32 {
  state += 0x9e3779b9;
  let mixed = (state ^ (state >> 16)) * 0x21f0aaad;
  mixed = (mixed ^ (mixed >> 15)) * 0x735a2d97;
  return <i32>((<u64>(mixed ^ (mixed >> 15)) * <u64>limit) >> 32);
}
