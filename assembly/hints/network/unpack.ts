// Expands the shipped weights, which tools/network/pack.ts rounds to a byte each.

import { PACKED_WEIGHTS, STRIP_COUNT, STRIPS } from '../../../build/hint-weights';
import { WEIGHTS } from './evaluate';
import { WEIGHT_COUNT } from './shape';

/** `count` weights, `stride` apart from `start` on. Each is packed as a whole number of `step`s. */
@unmanaged
class StripHeader {
  start: i32;
  stride: i32;
  count: i32;
  step: i32;
}

let isUnpacked = false;

export function unpackWeights(): void {
  if (isUnpacked) return;
  isUnpacked = true;
  for (let index = 0, packed = PACKED_WEIGHTS; index < STRIP_COUNT; index++) {
    const strip = changetype<StripHeader>(STRIPS + index * offsetof<StripHeader>());
    for (let left = strip.count, weight = strip.start; left > 0; left--, weight += strip.stride) {
      assert(weight < WEIGHT_COUNT);
      store<i16>(WEIGHTS + weight * sizeof<i16>(), <i32>load<i8>(packed++) * strip.step);
    }
  }
}
