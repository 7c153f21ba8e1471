// What the player may do. The dealer and the view both ask here, and neither has rules of its own.
// The page's own calls are not limited by any of this.

import type { DialogName, IntentType } from '../game/intent.js';
import type { StudyKind } from '../game/model.js';
import { canFinish, winLight } from './coach/checks.js';
import { mayPlayPlan, movesMade } from './coach/guide.js';
import type { TableOptions } from './core/options.js';
import type { Ready, State } from './core/state.js';
import { hasBetterPlan, mistakeOnShow } from './study/review.js';
import { mayFindSlip } from './study/slip.js';
import { isTrialOver } from './study/trial.js';

/** What the table is doing, as the player sees it. */
export type Activity = 'loading' | 'paused' | 'playing' | 'waiting' | 'guided' | 'watch' | 'finish' | StudyKind;

export function activityOf(state: State): Activity {
  if (!state.isReady) return 'loading';
  const { study, paused, mode } = state;
  return study?.kind ?? (paused ? 'paused' : mode.name === 'autoplaying' ? mode.pace : mode.name);
}

type Intents = readonly IntentType[];

/** These change no game. */
const ANYWHERE: Intents = [
  'dialog',
  'answer',
  'dismiss',
  'change-settings',
  'reset-settings',
  'export-data',
  'card-image-failed',
  'load-failed',
];
const OTHER_GAMES: Intents = ['new-game', 'expect-game', 'open-game', 'open-day', 'give-up'];
const FILES: Intents = ['open-file', 'save-file', 'import-data'];
const BESIDE_GAME: Intents = [
  ...ANYWHERE,
  ...OTHER_GAMES,
  ...FILES,
  'open-today',
  'restart',
  'share',
  'reset-statistics',
  'switch-light',
];
const IN_GAME: Intents = [
  ...BESIDE_GAME,
  'play',
  'tap',
  'undo',
  'redo',
  'pause-game',
  'review',
  'review-game',
  'rescue',
  'explain-loss',
  'watch',
];
const HINTS: Intents = ['hint', 'winning-move'];
const PREVIEWS: Intents = ['preview-plan', 'preview-result'];
const IN_STUDY: Intents = [...ANYWHERE, 'undo', 'redo', 'step-plan', 'cancel', 'close-study', 'leave-study'];

/** An activity allows nothing but what is listed for it. */
export const ALLOWED: Record<Activity, Intents> = {
  loading: BESIDE_GAME,
  paused: [...BESIDE_GAME, 'resume-game', 'cancel'],
  playing: [...IN_GAME, ...HINTS, 'finish'],
  waiting: [...IN_GAME, ...HINTS, 'finish', 'stop', 'cancel'],
  guided: [
    ...IN_GAME,
    ...HINTS,
    'finish',
    ...PREVIEWS,
    'step-plan',
    'play-plan',
    'switch-marks',
    'interrupt',
    'cancel',
  ],
  watch: [...IN_GAME, ...HINTS, 'pause-autoplay', 'step', 'stop', 'interrupt', 'cancel'],
  finish: [...IN_GAME, 'stop', 'interrupt', 'cancel'],
  review: [
    ...IN_STUDY,
    'seek',
    'show-summary',
    'show-mistake',
    'show-better',
    'try-again',
    'find-slip',
    'analyse',
    'interrupt',
    'play-from-here',
  ],
  'better-plan': [...IN_STUDY, ...PREVIEWS, 'try-again', 'interrupt'],
  trial: [...IN_STUDY, 'play', 'tap', 'show-better', 'try-again'],
  preview: [...IN_STUDY, 'hint', ...PREVIEWS, 'interrupt', 'play-from-here', 'play-plan', 'pause-game'],
};

const PEEKING: Intents = ['winning-move', 'watch', 'rescue', 'explain-loss', 'find-slip', 'switch-light'];
const COACHING: Intents = ['hint', 'review', 'review-game', 'analyse'];
/** All that `readonly` leaves: nothing here moves a card of the game. */
const READ_ONLY: Intents = [
  ...ANYWHERE,
  'save-file',
  'share',
  'reset-statistics',
  'seek',
  'show-summary',
  'show-mistake',
  'close-study',
  'leave-study',
];

/** Whether the page's attributes leave the player this intent at all. */
export function isOffered({ locked, assist }: TableOptions, type: IntentType): boolean {
  if (locked && [...OTHER_GAMES, ...FILES, 'review-game', 'export-data', 'analyse'].includes(type)) return false;
  if (PEEKING.includes(type)) return assist === 'full';
  return assist !== 'none' || !COACHING.includes(type);
}

const isUnwon = ({ game }: Ready): boolean => !game.won;
const hasMoves = ({ game }: Ready): boolean => game.canUndo;
const mayMove = ({ game, study }: Ready): boolean => (study?.kind === 'trial' ? !isTrialOver(study) : !game.won);

function hasPlanAhead(state: Ready): boolean {
  const { study, mode } = state;
  if (study) return study.moves.length > study.first;
  return (
    mode.name === 'guided' &&
    mode.hint.reason !== 'winning-move' &&
    movesMade(state, mode) < mode.guide.moves.length - 1
  );
}

/** Whether cards are moving by themselves, or lie where a plan would put them. */
export function isInterruptible({ study, mode }: Ready): boolean {
  if (study) return study.isRunning || ('guide' in study && study.cursor > study.first);
  return mode.name === 'guided' ? mode.playing !== null : mode.name === 'autoplaying' && !mode.paused;
}

/** What an intent needs to have any effect. */
const NEEDS: Partial<Record<IntentType, (state: Ready) => boolean>> = {
  play: mayMove,
  tap: mayMove,
  undo: ({ game, study }) => (study ? study.cursor > study.first : game.canUndo),
  redo: ({ game, study }) => (study ? study.cursor < study.moves.length : game.canRedo),
  'pause-game': isUnwon,
  hint: isUnwon,
  'winning-move': isUnwon,
  watch: isUnwon,
  rescue: (state) => isUnwon(state) && hasMoves(state),
  'explain-loss': (state) => winLight(state) === 'lost',
  restart: hasMoves,
  review: hasMoves,
  finish: canFinish,
  interrupt: isInterruptible,
  'preview-plan': hasPlanAhead,
  'preview-result': (state) => (state.study ? state.study.cursor < state.study.moves.length : hasPlanAhead(state)),
  'step-plan': hasPlanAhead,
  'play-plan': mayPlayPlan,
  'show-better': ({ study }) => hasBetterPlan(study),
  'try-again': ({ study }) => (study?.kind === 'trial' ? study.cursor > study.first : mistakeOnShow(study) !== null),
  'find-slip': mayFindSlip,
};

export function can(state: State, type: IntentType): boolean {
  const { options } = state;
  if (!isOffered(options, type) || (options.readonly && !READ_ONLY.includes(type))) return false;
  return ALLOWED[activityOf(state)].includes(type) && (!state.isReady || (NEEDS[type]?.(state) ?? true));
}

/** These dialogs are about the player's own games, so opening one leaves a study. Each is for one intent. */
export const GAME_DIALOGS: Partial<Record<DialogName, IntentType>> = {
  'new-game': 'new-game',
  games: 'open-game',
  calendar: 'open-day',
  share: 'share',
  learn: 'open-game',
};

export function canOpen(state: State, dialog: DialogName): boolean {
  const type = GAME_DIALOGS[dialog];
  // A locked game has nothing to share before it is won.
  if (dialog === 'share' && state.options.locked) return state.game?.won ?? false;
  return !type || can(state.isReady ? { ...state, study: null } : state, type);
}
