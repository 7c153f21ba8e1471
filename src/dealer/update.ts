// The one way in which the state changes.

import { noteLightPeek, notePlainFindings, stuckReason } from './coach/checks.js';
import { keepGuiding } from './coach/guide.js';
import { coachUpdates, type CoachAction } from './coach/index.js';
import { happen } from './core/changes.js';
import { whenReady, type Updates } from './core/feature.js';
import type { State } from './core/state.js';
import { libraryUpdates, type LibraryAction, type LibraryCommand } from './library/index.js';
import { atTime, startOrStopClock } from './play/clock.js';
import { moveUpdates, type MoveAction } from './play/moves.js';
import { noticeUpdates, type NoticeAction } from './play/notices.js';
import { dealUpdates, type DealAction } from './start/deals.js';
import { pageUpdates, type PageAction } from './start/page.js';
import { startUpdates, type StartAction } from './start/start.js';
import { followStudy } from './study/doors.js';
import { studyUpdates, type StudyAction } from './study/index.js';

type GameAction = MoveAction | CoachAction | StudyAction;
type StateAction = GameAction | NoticeAction | StartAction | DealAction | PageAction | LibraryAction;

/** A command changes nothing by itself: a service carries it out. */
export type Action = StateAction | LibraryCommand;

const UPDATES: Updates<StateAction, State> = {
  ...whenReady<GameAction>({ ...moveUpdates, ...coachUpdates, ...studyUpdates }),
  ...noticeUpdates,
  ...startUpdates,
  ...dealUpdates,
  ...pageUpdates,
  ...libraryUpdates,
};

/** What the world is like as an action arrives. */
export interface Moment {
  /** Milliseconds on a clock that only goes forward. */
  now: number;
  hidden: boolean;
}

/** The state after an action. It is pure: the same arguments give the same state, and nothing else happens. */
export function update(before: State, action: Action, { now, hidden }: Moment): State {
  const timed = atTime(before.hidden === hidden ? before : { ...before, hidden }, now);
  const own = (UPDATES as Record<string, (state: State, action: Action) => State>)[action.type];
  let state = own?.(timed, action) ?? timed;
  if (!state.isReady) return state;

  // These hold whatever the action was.
  state = keepGuiding(state, before);
  state = followStudy(state, before);
  state = notePlainFindings(state, before);
  state = noteLightPeek(state);
  if (stuckReason(state) && !stuckReason(before)) state = happen(state, { type: 'stuck' });
  return startOrStopClock(state, now);
}
