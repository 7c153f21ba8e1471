// Turns what a player does into actions, as far as the page allows it. The page's own calls do not pass through here.

import { bestPlace } from '../game/best-place.js';
import type { Intent } from '../game/intent.js';
import type { Question } from '../game/model.js';
import { knownSettings } from '../game/settings.js';
import { topRunLength } from '../rules/cards.js';
import type { Move } from '../rules/position.js';
import { canFinish } from './features/analysis.js';
import { shownHint } from './features/guide.js';
import { liveGame, playablePosition, type State } from './state.js';
import type { Action } from './update.js';

type IntentType = Intent['type'];

const PEEKING: IntentType[] = ['winning-move', 'watch', 'rescue', 'find-slip'];
const NOT_WHILE_PAUSED: IntentType[] = [...PEEKING, 'undo', 'redo', 'hint', 'review', 'finish'];
const OTHER_GAMES: IntentType[] = ['new-game', 'expect-game', 'open-game', 'open-day', 'give-up'];
const FILES: IntentType[] = ['open-file', 'save-file', 'import-data', 'export-data'];
/** All that a player may do at a read-only table: nothing here moves a card. */
const HARMLESS: IntentType[] = [
  'hint',
  'winning-move',
  'answer',
  'dialog',
  'change-settings',
  'save-file',
  'export-data',
  'share',
  'reset-statistics',
  'reset-settings',
  'card-image-failed',
  'load-failed',
  'dismiss',
  'seek',
  'close-review',
];

function isAllowed(state: State, intent: Intent): boolean {
  const { type } = intent;
  const { readonly, locked, assist } = state.options;
  if (type === 'play' || type === 'tap') return playablePosition(state) !== null;
  if (readonly && !HARMLESS.includes(type)) return false;
  if (locked && (OTHER_GAMES.includes(type) || FILES.includes(type))) return false;
  if (state.mode.name === 'paused' && NOT_WHILE_PAUSED.includes(type)) return false;
  if (PEEKING.includes(type)) return assist === 'full';
  if (state.mode.name === 'trying' && ['redo', 'hint', 'finish'].includes(type)) return false;
  if (type === 'finish') return canFinish(state);
  const isCoaching = type === 'hint' || type === 'review' || (type === 'open-game' && intent.to === 'review');
  return !isCoaching || assist !== 'none';
}

/** What to ask first, where there is something to lose. */
function questionBefore(state: State, intent: Intent): Question | null {
  const { type } = intent;
  const game = liveGame(state);
  if (type === 'new-game') return game?.inProgress ? 'leave-game' : null;
  if (type === 'restart') return game?.inProgress && game.timed ? 'restart' : null;
  return type === 'reset-statistics' || type === 'reset-settings' ? type : null;
}

const playAction = ({ mode }: State, move: Move): Action =>
  mode.name === 'trying' ? { type: 'trial-move', move } : { type: 'play', move, source: 'player' };

/** A tap follows the hint that points at the tapped run, and otherwise finds the best place. */
function tap(state: State, { from, count, toward }: Intent & { type: 'tap' }): Action[] {
  const { mode, options } = state;
  const position = playablePosition(state)!;
  const column = position.columns[from];
  if (!column) return [];
  const hinted = mode.name === 'guided' ? shownHint(state, mode).move : null;
  const followsHint = hinted?.type === 'move' && hinted.from === from && hinted.count === count;
  const move = followsHint ? hinted : bestPlace(position, from, count);
  if (move) return [playAction(state, move)];
  if (count <= topRunLength(column.up)) return [{ type: 'refuse', notice: { code: 'no-place' } }];
  const mayOffer = options.assist !== 'none' && mode.name !== 'trying' && count <= column.up.length;
  return [
    { type: 'refuse', notice: { code: 'not-a-run' } },
    ...(mayOffer ? [{ type: 'try-carry', from, count, toward } as const] : []),
  ];
}

function carryOut(state: State, intent: Intent): Action[] {
  switch (intent.type) {
    case 'play':
      return [playAction(state, intent.move)];
    case 'undo':
      return [{ type: state.mode.name === 'trying' ? 'trial-undo' : 'undo' }];
    case 'tap':
      return tap(state, intent);
    case 'new-game': {
      const choices = knownSettings(intent.choices);
      return [
        { type: 'start', request: { kind: 'deal', choices, deal: intent.deal ?? null, givesUp: true } },
        { type: 'change-settings', changes: choices },
      ];
    }
    case 'open-day':
      return [intent, { type: 'change-settings', changes: knownSettings(intent.choices) }];
    case 'restart':
      return [{ type: 'start', request: { kind: 'restart' } }];
    case 'answer': {
      const asked = intent.yes ? state.question?.intent : undefined;
      return [{ type: 'ask', question: null }, ...(asked && isAllowed(state, asked) ? carryOut(state, asked) : [])];
    }
    case 'finish':
    case 'watch':
      return [{ type: 'autoplay', pace: intent.type }];
    case 'pause':
    case 'resume':
      return [{ type: 'pause-autoplay', paused: intent.type === 'pause' }];
    case 'change-settings':
      return [{ ...intent, changes: knownSettings(intent.changes) }];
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
  if (!isAllowed(state, intent)) return [];
  if (intent.type === 'give-up') return [{ type: 'ask-to-give-up', copy: intent.copy }];
  const name = questionBefore(state, intent);
  if (!name) return carryOut(state, intent);
  const givesUp = name === 'leave-game' ? state.game! : undefined;
  return [{ type: 'ask', question: { name, intent, givesUp } }];
}
