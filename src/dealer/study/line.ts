// What every study can do: move its cursor, by hand or by itself, and close.

import type { Guide } from '../../game/guide.js';
import { isIntegerIn } from '../../rules/errors.js';
import type { Position } from '../../rules/position.js';
import { after, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import { isBehindDialog } from '../core/state.js';
import type { Study, StudyLine } from '../core/study.js';

const REPLAY_STEP_MS = 500;
const PLAN_STEP_MS = 800;

/** A study's part of `update` is given the study alone, so it cannot change the game. Null closes the study. */
export type StudyUpdates<Action extends { type: string }> = Updates<Action, Study, Study | null>;

export type LineAction =
  | { type: 'seek'; index: number }
  | { type: 'seek-end' }
  /** Acts the line out from its first move. */
  | { type: 'run-study' }
  | { type: 'study-tick' }
  | { type: 'close-study' }
  | { type: 'leave-study' };

/** A line that leaves `from` after `first` moves. Its own moves are still to be added. */
export const branch = (
  from: Pick<StudyLine, 'facts' | 'moves'> & { positions: readonly Position[] },
  first: number,
): StudyLine => ({
  facts: from.facts,
  moves: from.moves.slice(0, first),
  positions: from.positions.slice(0, first + 1),
  cursor: first,
  first,
  isFair: true,
  isRunning: false,
});

/** Adds a plan's moves from number `step` on. A deal is only pointed at, since it would show new cards. */
export const alongPlan = (line: StudyLine, { moves, path }: Guide, step = 0): StudyLine => ({
  ...line,
  moves: [...line.moves, ...moves.slice(step, path.length - 1)],
  positions: [...line.positions, ...path.slice(step + 1)],
});

/** A preview that is back where the game stands is over. */
function showing(study: Study, cursor: number, isRunning = false): Study | null {
  if (!isIntegerIn(cursor, study.first, study.moves.length)) return study;
  if (study.kind === 'preview' && cursor === study.first) return null;
  if (study.kind !== 'review') return { ...study, cursor, isRunning };
  return {
    ...study,
    cursor,
    isRunning,
    awaitsSlip: false,
    showsSummary: false,
    acting: isRunning ? study.acting : null,
  };
}

export const lineUpdates: StudyUpdates<LineAction> = {
  seek: (study, { index }) => showing(study, index),

  'seek-end': (study) => showing(study, study.moves.length),

  'run-study': (study) => showing(study, study.first + 1, true),

  /** A replay stays at its end, and the cards of a plan or a mistake go back. */
  'study-tick'(study) {
    if (study.kind === 'review' && study.cursor === study.acting?.last) return showing(study, study.acting.first);
    if (study.cursor < study.moves.length) return showing(study, study.cursor + 1, true);
    return showing(study, study.kind === 'review' ? study.cursor : study.first);
  },

  'close-study': (study) => ('review' in study ? study.review : null),

  'leave-study': () => null,
};

export function lineServices(send: Send<LineAction>): Service[] {
  const run = gameTask(
    (state) => {
      if (!state.study?.isRunning || !state.attached || isBehindDialog(state)) return null;
      const { study } = state;
      const { cursor, moves } = study;
      // A replay's opening and a plan's end stay twice as long, so that they can be taken in.
      if (study.kind === 'review' && !study.acting) return { cursor, delayMs: REPLAY_STEP_MS * (cursor === 0 ? 2 : 1) };
      return { cursor, delayMs: PLAN_STEP_MS * (cursor === moves.length ? 2 : 1) };
    },
    ({ delayMs }, signal) => after(delayMs, signal, () => send({ type: 'study-tick' })),
  );
  return [run];
}
