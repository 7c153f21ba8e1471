import { assemble } from '../build/assemble.js';

type Size =
  | 'COLUMN_WIDTH'
  | 'TABLE_WIDTH'
  | 'TOP_WIDTH'
  | 'TABLE_ROWS'
  | 'SHARE_MATRIX'
  | 'TOP_MATRIX'
  | 'TOP_BIASES'
  | 'OUTPUTS'
  | 'WEIGHT_COUNT'
  | 'UNIT';

/** The constants of assembly/hints/network/shape.ts, and the fingerprint of the features. */
export type Shape = Record<Size, number> & { fingerprint: string };

/** Asks the code, as it now stands, what network it expects, or what that becomes with wider layers. */
export async function readShape(spareUnits = 0): Promise<Shape> {
  const { wasm } = await assemble('assembly/hints/network/fingerprint.ts', 'quick', {
    TRAINING_SPARE_UNITS: spareUnits,
  });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const sizes = Object.entries(exports).map(([name, exported]) => [name, exported.valueOf()]);
  const fingerprint = (exports.fingerprint as () => number)() >>> 0;
  return { ...Object.fromEntries(sizes), fingerprint: fingerprint.toString(16) };
}
