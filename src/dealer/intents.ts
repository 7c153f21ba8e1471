// Turns what a player does into actions. The page's own calls do not pass through here.

import { bestPlace } from '../game/best-place.js';
import { hintAt } from '../game/guide.js';
import type { Intent } from '../game/intent.js';
import type { Question } from '../game/model.js';
import { knownSettings } from '../game/settings.js';
import { topRunLength } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import { shownHint } from './coach/guide.js';
import { liveGame, type Ready, type State } from './core/state.js';
import { can, GAME_DIALOGS, isInterruptible, isOffered } from './permissions.js';
import { whyNot } from './play/moves.js';
import { nextGame } from './start/read.js';
import type { Action } from './update.js';

export const positionOnShow = ({ game, study }: Ready): Position => study?.positions[study.cursor] ?? game.position;

/** What to ask first, where there is something to lose. */
function questionBefore(state: State, { type }: Intent): Question | null {
  const game = liveGame(state);
  if (type === 'new-game') return game?.inProgress ? 'leave-game' : null;
  if (type === 'restart') return game?.inProgress && game.timed ? 'restart' : null;
  return type === 'reset-statistics' || type === 'reset-settings' ? type : null;
}

function play(state: Ready, move: Move): Action {
  if (!state.study) return { type: 'play', move, source: 'player' };
  const notice = whyNot({ ...state.study, position: positionOnShow(state) }, move);
  return notice ? { type: 'refuse', notice } : { type: 'study-move', move };
}

/** A tap follows the hint that points at the tapped run, and otherwise finds the best place. */
function tap(state: Ready, { from, count, toward }: Intent & { type: 'tap' }): Action[] {
  const { mode, options, study } = state;
  const position = positionOnShow(state);
  const column = position.columns[from];
  if (!column) return [];
  const hinted = mode.name === 'guided' ? shownHint(state, mode).move : null;
  const followsHint = hinted?.type === 'move' && hinted.from === from && hinted.count === count;
  const move = followsHint ? hinted : bestPlace(position, from, count);
  if (move) return [play(state, move)];
  if (count <= topRunLength(column.up)) return [{ type: 'refuse', notice: { code: 'no-place' } }];
  const mayOffer = isOffered(options, 'hint') && !study && count <= column.up.length;
  return [
    { type: 'refuse', notice: { code: 'not-a-run' } },
    ...(mayOffer ? [{ type: 'try-carry', from, count, toward } as const] : []),
  ];
}

function interrupt({ study, mode }: Ready): Action {
  if (study) return { type: 'seek', index: study.kind === 'review' ? study.cursor : study.first };
  if (mode.name !== 'autoplaying') return { type: 'stop-plan' };
  return mode.pace === 'watch' ? { type: 'pause-autoplay', paused: true } : { type: 'stop' };
}

function cancel(state: Ready): Action {
  const { study, paused, mode } = state;
  if (study) return 'guide' in study && isInterruptible(state) ? interrupt(state) : { type: 'close-study' };
  if (paused) return { type: 'resume-game' };
  if (mode.name !== 'guided') return { type: 'stop' };
  return { type: mode.playing ? 'stop-plan' : 'dismiss-hint' };
}

type TableIntent = Intent & {
  type:
    | 'play'
    | 'tap'
    | 'undo'
    | 'redo'
    | 'interrupt'
    | 'cancel'
    | 'step-plan'
    | 'preview-plan'
    | 'preview-result'
    | 'play-plan';
};

/** The meaning of these depends on what is on the table. */
function onTable(state: Ready, intent: TableIntent): Action[] {
  const { study, mode, game } = state;
  const step = (by: number): Action => ({ type: 'seek', index: (study ?? game).cursor + by });
  const openPreview: Action[] = study ? [] : [{ type: 'preview' }];
  switch (intent.type) {
    case 'play':
      return [play(state, intent.move)];
    case 'tap':
      return tap(state, intent);
    case 'undo':
    case 'redo':
      return [study ? step(intent.type === 'undo' ? -1 : 1) : intent];
    case 'interrupt':
      return [interrupt(state)];
    case 'cancel':
      return [cancel(state)];
    case 'step-plan':
      return study || intent.by > 0 ? [...openPreview, step(intent.by)] : [];
    case 'preview-plan':
      return [...openPreview, { type: 'run-study' }];
    case 'preview-result':
      return [...openPreview, { type: 'seek-end' }];
    case 'play-plan': {
      if (mode.name !== 'guided') return [];
      const { length, step: made } = shownHint(state, mode);
      // In a preview, the stage is the one on show.
      const { stageEnd } = hintAt(mode.guide, study ? Math.min(study.cursor - mode.from, length - 1) : made);
      const closePreview: Action[] = study ? [{ type: 'leave-study' }] : [];
      return [...closePreview, { type: 'play-plan', end: intent.part === 'all' ? length : stageEnd }];
    }
  }
}

function carryOut(state: State, intent: Intent): Action[] {
  switch (intent.type) {
    case 'play':
    case 'tap':
    case 'undo':
    case 'redo':
    case 'interrupt':
    case 'cancel':
    case 'step-plan':
    case 'preview-plan':
    case 'preview-result':
    case 'play-plan':
      return state.isReady ? onTable(state, intent) : [];
    case 'new-game': {
      const choices = knownSettings(intent.choices);
      return [
        { type: 'start', request: { kind: 'deal', choices, deal: intent.deal ?? null, givesUp: true } },
        { type: 'change-settings', changes: choices },
      ];
    }
    case 'open-day':
      return [intent, { type: 'change-settings', changes: knownSettings(intent.choices) }];
    case 'open-today':
      return state.options.locked
        ? [{ type: 'start', request: { kind: 'page' } }]
        : [{ type: 'open-day', deal: intent.deal, choices: { suits: nextGame(state).suits } }];
    case 'restart':
      return [{ type: 'start', request: { kind: 'restart' } }];
    case 'answer': {
      const asked = intent.yes ? state.question?.intent : undefined;
      return [{ type: 'ask', question: null }, ...(asked && can(state, asked.type) ? carryOut(state, asked) : [])];
    }
    case 'explain-loss':
      return [{ type: 'tell', notice: { code: 'unwinnable' } }];
    case 'finish':
    case 'watch':
      return [{ type: 'autoplay', pace: intent.type }];
    case 'find-slip':
    case 'try-again':
      return [{ type: 'retry-engine' }, intent];
    case 'dialog':
      return [
        ...(intent.name && intent.name in GAME_DIALOGS ? [{ type: 'leave-study' } as const] : []),
        { type: 'dialog', open: intent.name !== null },
      ];
    case 'dismiss':
      return [{ type: 'tell', notice: null }, { type: 'show-links', links: null }, { type: 'dismiss-hint' }];
    case 'change-settings':
      return [{ ...intent, changes: knownSettings({ ...intent.changes, winLight: undefined }) }];
    case 'switch-light':
      return [{ type: 'change-settings', changes: { winLight: intent.on } }];
    case 'card-image-failed':
      return [{ type: 'error', code: 'bad-attribute', message: `card-images: could not load ${intent.url}` }];
    case 'load-failed':
      return [{ type: 'error', code: 'load-failed', message: `Part of the game did not load: ${intent.cause}` }];
    default:
      return [intent];
  }
}

/** The actions that an intent comes to, in order. */
export function actionsFor(state: State, intent: Intent): Action[] {
  if (!can(state, intent.type)) return [];
  if (intent.type === 'give-up') return [{ type: 'ask-to-give-up', line: intent.line }];
  const name = questionBefore(state, intent);
  if (!name) return carryOut(state, intent);
  const ends = name === 'leave-game' ? liveGame(state) : null;
  return [{ type: 'ask', question: { name, intent, ends: ends ?? undefined } }];
}
