import { allocateZeros } from './arena';
import { HeapEntry } from './heap';
import { Attempt, createProfile } from './profile';

/** The part of the game between two deals. */
@unmanaged
export class Segment {
  earlier: Segment | null;
  later: Segment | null;
  profile: usize;
  /** The families with moves left to try, best first. */
  families: HeapEntry | null;
  /** States of the earlier segment, best first by how the row lands on them. */
  candidates: HeapEntry | null;
  /** How much longer its next turn is than its first was. */
  growth: f32;
}

/** A segment, and through `later` all that follow it. */
export function createSegments(rowsLeft: i32, attempt: Attempt): Segment {
  const segment = changetype<Segment>(allocateZeros(offsetof<Segment>()));
  segment.profile = createProfile(rowsLeft, attempt);
  segment.growth = 1;
  if (rowsLeft == 0) return segment;
  const later = createSegments(rowsLeft - 1, attempt);
  later.earlier = segment;
  segment.later = later;
  return segment;
}
