// Vectors of 32-bit floats, by address. Widths are multiples of four.

export const FLOAT = 4;

export function addScaled(to: usize, from: usize, scale: f32, width: i32): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < <usize>width * FLOAT; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(v128.load(from + at), scales)));
}

export function dot(left: usize, right: usize, width: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>width * FLOAT; at += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(left + at), v128.load(right + at)));
  sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** Copies `from`, with 0 wherever `gate` is not positive. */
export function copyWherePositive(to: usize, from: usize, gate: usize, width: i32): void {
  for (let at: usize = 0; at < <usize>width * FLOAT; at += 16)
    v128.store(to + at, v128.and(v128.load(from + at), f32x4.gt(v128.load(gate + at), f32x4.splat(0))));
}

/** Sets `to` to the sum of the listed rows of a matrix. The width is a multiple of 16. */
export function sumRows(to: usize, matrix: usize, rows: usize, count: i32, width: i32): void {
  for (let at: usize = 0; at < <usize>width * FLOAT; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let index = 0; index < count; index++) {
      const row = matrix + <usize>load<u16>(rows + index * 2) * width * FLOAT + at;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(to + at, a);
    v128.store(to + at, b, 16);
    v128.store(to + at, c, 32);
    v128.store(to + at, d, 48);
  }
}

/** Adds `from` to each of the listed rows of a matrix. The width is a multiple of 16. */
export function addToRows(from: usize, matrix: usize, rows: usize, count: i32, width: i32): void {
  for (let at: usize = 0; at < <usize>width * FLOAT; at += 64) {
    const a = v128.load(from + at);
    const b = v128.load(from + at, 16);
    const c = v128.load(from + at, 32);
    const d = v128.load(from + at, 48);
    for (let index = 0; index < count; index++) {
      const row = matrix + <usize>load<u16>(rows + index * 2) * width * FLOAT + at;
      v128.store(row, f32x4.add(a, v128.load(row)));
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
    }
  }
}
