// The events for the page, which follow from what an action changed.

import { score } from '../game/score.js';
import type { GameState } from '../game/state.js';
import { stuckReason } from './coach/checks.js';
import type { ChangeCause, DealerEvent } from './core/event-types.js';
import { snapshotOf } from './snapshot.js';
import type { State } from './core/state.js';
import type { Action } from './update.js';

/** For an action that is not here, the cause is `analysis`. */
const CAUSES: Partial<Record<Action['type'], ChangeCause>> = {
  'searching-for-deal': 'loading',
  'lay-out': 'start',
  play: 'move',
  'autoplay-move': 'move',
  'play-plan-tick': 'move',
  step: 'move',
  undo: 'undo',
  'play-from-here': 'undo',
  redo: 'redo',
  'give-rescue': 'rescue',
  autoplay: 'autoplay',
  stop: 'autoplay',
  detach: 'autoplay',
  hint: 'assist',
  'give-hint': 'assist',
  'show-move': 'assist',
  'winning-move': 'assist',
  'give-winning-move': 'assist',
  'take-line': 'assist',
  rescue: 'assist',
  review: 'autoplay',
  'report-done': 'assist',
  configure: 'settings',
  'settings-read': 'settings',
  'pause-game': 'pause',
  'resume-game': 'pause',
};

function causeOf({ type }: Action, before: GameState, after: GameState): ChangeCause {
  // A rescue that finds no move to take back has only peeked, and a solver that finds no line has only stopped.
  if (type === 'give-rescue' && before.position === after.position) return 'assist';
  if (type === 'take-line' && !after.autoplaying) return 'autoplay';
  return CAUSES[type] ?? 'analysis';
}

/** Time alone does not make two states differ. */
const differ = (a: GameState, b: GameState): boolean =>
  (Object.keys(a) as (keyof GameState)[]).some((field) => field !== 'elapsedMs' && a[field] !== b[field]);

function* changeEvents(before: State, after: State, action: Action): Generator<DealerEvent> {
  // Most games arrive before the page could notice that one was on its way.
  if (!after.game || (!after.isReady && action.type !== 'searching-for-deal')) return;
  const [old, state] = [snapshotOf(before), snapshotOf(after)];
  if (action.type === 'searching-for-deal' || differ(old, state))
    yield { type: 'spider-change', detail: { state, cause: causeOf(action, old, state) } };
  if (state.stuck && !old.stuck) yield { type: 'spider-stuck', detail: { reason: stuckReason(after)! } };
}

/** In the order in which they are sent. */
export function* eventsOf(before: State, after: State, action: Action): Generator<DealerEvent> {
  const { game, happenings } = after;
  if (action.type === 'error') yield { type: 'spider-error', detail: { code: action.code, message: action.message } };
  if (action.type === 'announce-data') yield { type: 'spider-data', detail: null };
  if (action.type === 'loss-counted') {
    const { facts, cursor, elapsedMs } = action.game;
    yield { type: 'spider-give-up', detail: { game: facts, moveCount: cursor, elapsedMs } };
  }
  if (action.type === 'lay-out' && game)
    yield { type: 'spider-start', detail: { game: game.facts, resumed: action.arrival.resumed ?? false } };

  for (const happening of happenings.filter((each) => !before.happenings.includes(each))) {
    if (happening.type === 'move' && happening.source)
      yield { type: 'spider-move', detail: { move: happening.move, source: happening.source } };
    if (happening.type === 'hint' && after.isReady && after.mode.name === 'guided' && action.type !== 'show-move')
      yield { type: 'spider-hint', detail: { hint: after.mode.hint } };
  }

  yield* changeEvents(before, after, action);

  if (action.type === 'win-counted') {
    const { facts, cursor, elapsedMs, undoCount, hintCount, assisted } = action.game;
    const result = {
      score: score(action.game, after.settings.scoring),
      moveCount: cursor,
      elapsedMs,
      undoCount,
      hintCount,
      assisted,
    };
    yield { type: 'spider-win', detail: { game: facts, ...result } };
  }
}
