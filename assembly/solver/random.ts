let seed: u32 = 0;

export function seedRandom(value: u32): void {
  seed = value;
}

/** From 0 to 1, and the same on every machine. */
export function random(): f32 {
  seed = seed * 1664525 + 1013904223;
  return <f32>(<i32>(seed >> 8)) * (1 / <f32>(1 << 24));
}
