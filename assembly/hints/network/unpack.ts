// Expands a network as it ships. tools/train/pack/ rounds its weights to a byte each, and lays them out for gzip.
//
// Each matrix in turn has a scale for each row, a scale for each unit, and then its weights in steps of the two scales.
// Those go by their row's scale, then by unit, then by row. A row of scale 0 is all zeros, and is left out.

import {
  COLUMN_ROWS,
  COLUMN_WIDTH,
  SHARE_MATRIX,
  TABLE_ROWS,
  TABLE_WIDTH,
  TOP_BIASES,
  TOP_MATRIX,
  TOP_WIDTH,
  WEIGHT_COUNT,
} from './shape';

/** Added to every byte. The compiler would cut the data up at each run of zeros, which costs 3 kB. */
const BYTE_OFFSET = 128;
const MAX_SCALE = 32;

function numberAt(address: usize): i32 {
  return <i32>load<u8>(address) - BYTE_OFFSET;
}

/** Returns where the matrix ends in `packed`. */
function unpackMatrix(packed: usize, weights: usize, start: i32, end: i32, width: i32): usize {
  const height = (end - start) / width;
  const unitScales = packed + height;
  let block = unitScales + width;
  for (let scale = 1; scale <= MAX_SCALE; scale++) {
    let count = 0;
    for (let row = 0; row < height; row++) count += i32(numberAt(packed + row) == scale);
    for (let row = 0, first = block; row < height; row++) {
      if (numberAt(packed + row) != scale) continue;
      for (let unit = 0; unit < width; unit++) {
        // Two points of scale double the step, and the finest is 1.
        const step = Mathf.exp((Mathf.LN2 / 2) * <f32>(scale - 1 + numberAt(unitScales + unit)));
        const weight = nearest(step * <f32>numberAt(first + unit * count));
        store<i16>(weights + (start + row * width + unit) * sizeof<i16>(), <i32>weight);
      }
      first++;
    }
    block += count * width;
  }
  return block;
}

/** `weights` must be all zeros. */
export function unpack(packed: usize, weights: usize): void {
  packed = unpackMatrix(packed, weights, COLUMN_ROWS, TABLE_ROWS, COLUMN_WIDTH);
  packed = unpackMatrix(packed, weights, TABLE_ROWS, SHARE_MATRIX, TABLE_WIDTH);
  packed = unpackMatrix(packed, weights, SHARE_MATRIX, TOP_MATRIX, COLUMN_WIDTH);
  packed = unpackMatrix(packed, weights, TOP_MATRIX, TOP_BIASES, TABLE_WIDTH);
  unpackMatrix(packed, weights, TOP_BIASES, WEIGHT_COUNT, TOP_WIDTH);
}
