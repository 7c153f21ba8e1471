// The player that ships, with what it takes to learn from it. None of this ships.

export { SEARCH_WEIGHTS } from '../../../assembly/hints/network/evaluate';
export { unpack } from '../../../assembly/hints/network/unpack';
export { positionAddress } from '../../../assembly/position';
export { valueOfSample, learnSample, setGapGradient } from './gradient';
export { descend, GRADIENT, STATE } from './optimiser';
export { valueOfSampleInPlay, SAMPLE_BYTES, sampleCount, SAMPLES } from './samples';
export { beginGame, playGame, returnToCrampedPosition } from './self-play';
