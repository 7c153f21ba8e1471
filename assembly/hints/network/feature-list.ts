// The features that the last describe call found. Each is the number of a row of weights.

/** Eleven features for each of 104 runs, with room to spare. */
const CAPACITY = 1280;

export const FEATURES = memory.data(CAPACITY * sizeof<u16>(), 16);
export let featureCount = 0;

export function clearFeatures(): void {
  featureCount = 0;
}

export function addFeature(feature: i32): void {
  assert(featureCount < CAPACITY);
  store<u16>(FEATURES + featureCount++ * sizeof<u16>(), feature);
}

/** Adds the first `count` lanes, each counted from `base`. */
export function addFeatureLanes(base: i32, lanes: v128, count: i32): void {
  assert(featureCount + 16 <= CAPACITY);
  const end = FEATURES + featureCount * sizeof<u16>();
  const bases = i16x8.splat(<i16>base);
  v128.store(end, i16x8.add(bases, i16x8.extend_low_i8x16_u(lanes)));
  v128.store(end, i16x8.add(bases, i16x8.extend_high_i8x16_u(lanes)), 16);
  featureCount += count;
}

export function featureAt(index: i32): i32 {
  assert(index < featureCount);
  return load<u16>(FEATURES + index * sizeof<u16>());
}
