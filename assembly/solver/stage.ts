import { allocateZeros } from './arena';
import { Entry } from './heap';
import { Attempt, createProfile } from './profile';

/** The part of the game between two deals. */
@unmanaged
export class Stage {
  earlier: Stage | null;
  later: Stage | null;
  profile: usize;
  /** The families with moves left to try, best first. */
  families: Entry | null;
  /** States of the earlier stage, best first by how the row lands on them. */
  candidates: Entry | null;
  /** How much longer its next turn is than its first was. */
  growth: f32;
}

/** A stage, and through `later` all that follow it. */
export function createStages(rowsLeft: i32, attempt: Attempt): Stage {
  const stage = changetype<Stage>(allocateZeros(offsetof<Stage>()));
  stage.profile = createProfile(rowsLeft, attempt);
  stage.growth = 1;
  if (rowsLeft == 0) return stage;
  const later = createStages(rowsLeft - 1, attempt);
  later.earlier = stage;
  stage.later = later;
  return stage;
}
