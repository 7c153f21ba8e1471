export function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += first[index] * second[index];
  return sum;
}

export function addScaled(to: Float64Array, from: Float32Array | Float64Array, scale: number): void {
  for (let index = 0; index < to.length; index++) to[index] += scale * from[index];
}
