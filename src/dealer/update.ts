// The one way in which the state changes.

import { happen } from './changes.js';
import { atTime, startOrStopClock } from './clock.js';
import type { Updates } from './feature.js';
import {
  analysisUpdates,
  noteLightPeek,
  notePlainFindings,
  stuckReason,
  type AnalysisAction,
} from './features/analysis.js';
import { autoplayUpdates, type AutoplayAction } from './features/autoplay.js';
import { carryUpdates, type CarryAction } from './features/carry.js';
import { dealUpdates, type DealAction } from './features/deals.js';
import type { FileAction } from './features/files.js';
import { guideUpdates, keepGuiding, type GuideAction } from './features/guide.js';
import { hintUpdates, type HintAction } from './features/hints.js';
import { libraryUpdates, type LibraryAction } from './features/library.js';
import { noticeUpdates, type NoticeAction } from './features/notices.js';
import { pageUpdates, type PageAction } from './features/page.js';
import { peekUpdates, type PeekAction } from './features/peek.js';
import { playUpdates, type PlayAction } from './features/play.js';
import { reportUpdates, type ReportAction } from './features/report.js';
import { resultUpdates, type ResultAction } from './features/results.js';
import { reviewUpdates, type ReviewAction } from './features/review.js';
import { settingsUpdates, type SettingsAction } from './features/settings.js';
import { solverUpdates, type SolverAction } from './features/solver.js';
import { startUpdates, type StartAction } from './features/start.js';
import { trialUpdates, type TrialAction } from './features/trial.js';
import type { State } from './state.js';

export type Action =
  | AnalysisAction
  | AutoplayAction
  | CarryAction
  | DealAction
  | FileAction
  | GuideAction
  | HintAction
  | LibraryAction
  | NoticeAction
  | PageAction
  | PeekAction
  | PlayAction
  | ReportAction
  | ResultAction
  | ReviewAction
  | SettingsAction
  | SolverAction
  | StartAction
  | TrialAction;

/** An action that is not here changes nothing by itself: a service carries it out. */
const UPDATES: Partial<Updates<Action>> = {
  ...analysisUpdates,
  ...autoplayUpdates,
  ...carryUpdates,
  ...dealUpdates,
  ...guideUpdates,
  ...hintUpdates,
  ...libraryUpdates,
  ...noticeUpdates,
  ...pageUpdates,
  ...peekUpdates,
  ...playUpdates,
  ...reportUpdates,
  ...resultUpdates,
  ...reviewUpdates,
  ...settingsUpdates,
  ...solverUpdates,
  ...startUpdates,
  ...trialUpdates,
};

/** What the world is like as an action arrives. */
export interface Moment {
  /** Milliseconds on a clock that only goes forward. */
  now: number;
  hidden: boolean;
}

/** The state after an action. It is pure: the same arguments give the same state, and nothing else happens. */
export function update(before: State, action: Action, { now, hidden }: Moment): State {
  let state = atTime(before.hidden === hidden ? before : { ...before, hidden }, now);
  const own = UPDATES[action.type] as ((state: State, action: Action) => State) | undefined;
  state = own?.(state, action) ?? state;

  // These hold whatever the action was.
  state = keepGuiding(state, before);
  state = notePlainFindings(state, before);
  state = noteLightPeek(state);
  if (stuckReason(state) && !stuckReason(before)) state = happen(state, { type: 'stuck' });
  return startOrStopClock(state, now);
}
