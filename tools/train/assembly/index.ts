// The core's hint search, with what it takes to learn from it. None of this ships.

export * from '../../../assembly/hints';
export {
  TABLE_ROWS,
  SHARE_MATRIX,
  TOP_MATRIX,
  TOP_BIASES,
  OUTPUTS,
  UNIT,
  COLUMN_WIDTH,
  TABLE_WIDTH,
  WEIGHT_COUNT,
} from '../../../assembly/hints/network';
export { SAMPLE, SAMPLE_BYTES, writeSample, beforeFilling, judgePlan } from './samples';
export { STATE, STATE_BYTES, descend } from './optimiser';
export { judgeSample, learnSample } from './gradient';
