import fc from 'fast-check';
import { MAX_DEAL, opening } from '../../src/rules/opening.ts';
import { scatter } from './scatter.js';

/** For property tests: numbered deals, and scattered positions that no deal would give. */
export const starts = fc.oneof(
  fc
    .record({
      suits: fc.integer({ min: 1, max: 4 }),
      deal: fc.integer({ min: 1, max: MAX_DEAL }),
      faceUp: fc.boolean(),
    })
    .map(opening),
  fc
    .record({
      seed: fc.nat(),
      suits: fc.constantFrom('S', 'SH', 'DDC', 'SSSSSSSS', 'SHDCSHDC'),
      rows: fc.nat(1),
      columns: fc.integer({ min: 1, max: 10 }),
      joined: fc.constantFrom(0, 0.5, 0.9),
    })
    .map(({ seed, ...shape }) => scatter(seed, shape)),
);
