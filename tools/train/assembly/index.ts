// The player that ships, with what it takes to learn from it. None of this ships.

export { WEIGHTS } from '../../../assembly/hints/network/evaluate';
export { positionAddress } from '../../../assembly/position';
export { judgeSample, learnSample } from './gradient';
export { descend, STATE } from './optimiser';
export { judgeSampleInPlay, SAMPLE_BYTES, sampleCount, SAMPLES } from './samples';
export { beginGame, playGame, returnToCrampedPosition } from './self-play';
