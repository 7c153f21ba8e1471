import { Proof } from '../../build/core-constants.js';
import type { Move } from '../rules/position.js';
import type { Job, JobContext } from './job.js';
import { readMoves, writePosition } from './pack.js';

export interface CertainRequest {
  /** From `packPosition`. */
  position: Uint8Array;
  maxPositions: number;
}

/** The winning moves, or null if there is no proof. The proof sees no hidden card; its line uses the real ones. */
export function* certainJob({ core }: JobContext, { position, maxPositions }: CertainRequest): Job<Move[] | null> {
  core.unpackWeights();
  writePosition(core, position);
  core.beginCertainProof();
  let proof: Proof;
  while ((proof = core.continueCertainProof(maxPositions)) === Proof.Searching) yield;
  return proof === Proof.Proved ? readMoves(core, core.writeCertainLine()) : null;
}
