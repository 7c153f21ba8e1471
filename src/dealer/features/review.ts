// A timeline of the game so far. It shows past positions without changing the game.

import type { Review, Verdict } from '../../game/model.js';
import { isIntegerIn } from '../../rules/errors.js';
import { notePeek, stop, withEngine } from '../changes.js';
import { after, soon, task, type Send, type Service, type Updates } from '../feature.js';
import { BRIEF, type Search } from '../findings.js';
import { canSearch, currentGame, type Reviewing, type State } from '../state.js';
import { positionsSoFar, searchForTurningPoint } from './peek.js';
import { goBack } from './play.js';

const REPLAY_STEP_MS = 500;
/** While the player scrubs, only a position that they rest on is searched. */
const SCRUB_REST_MS = 150;

export type ReviewAction =
  | { type: 'review' }
  | { type: 'mark-slip' }
  | { type: 'replay-step' }
  | { type: 'seek'; index: number }
  | { type: 'play-from-here' }
  | { type: 'close-review' };

const mayPeek = ({ options, engine }: State): boolean => options.assist === 'full' && engine !== 'unavailable';

/** A replay starts at the opening. Any other review starts at the end, and goes to the slip once that is found. */
export function openReview(state: State, driver: 'search' | 'replay'): State {
  const game = currentGame(state);
  if (!game) return state;
  const searching = mayPeek(state) && !game.won;
  const index = driver === 'replay' ? 0 : game.cursor;
  return withEngine(searching ? notePeek(state) : state, { name: 'reviewing', index, driver, searching, slip: null });
}

/** A win later in the game, or a proved loss earlier, settles a position without a search of its own. */
function shownVerdict(state: State, { index, slip }: Reviewing): Verdict {
  const { findings, game } = state;
  if (game!.won) return 'winnable';
  if (!mayPeek(state)) return 'unknown';
  if (index <= (slip?.index ?? -1) || findings.verdict(game!.position) === 'winnable') return 'winnable';
  const verdict = slip?.proved ? 'lost' : findings.verdict(game!.positions[index]);
  return verdict === 'checking' && state.engine === 'failed' ? 'unknown' : verdict;
}

export function reviewOf(state: State): Review | null {
  const { mode, game } = state;
  if (mode.name !== 'reviewing') return null;
  const { index, searching, slip } = mode;
  return { index, length: game!.cursor, verdict: shownVerdict(state, mode), searching, slip };
}

export function reviewSearch(state: State): Search | null {
  const { mode, game } = state;
  if (mode.name !== 'reviewing') return null;
  if (mode.searching) return searchForTurningPoint(state);
  if (mode.driver !== 'player' || shownVerdict(state, mode) !== 'checking') return null;
  return { position: game!.positions[mode.index], budget: BRIEF, delayMs: SCRUB_REST_MS };
}

function findSlip({ game, findings }: State): Review['slip'] {
  const { positions, steps, cursor } = game!;
  const index = findings.lastWinnable(positionsSoFar(game!));
  if (index < 0 || index === cursor) return null;
  const proved = findings.verdict(positions[index + 1]) === 'lost';
  return { index, played: steps[index].move, better: findings.line(positions[index])[0], proved };
}

function adjust(state: State, change: (mode: Reviewing) => Partial<Reviewing>): State {
  return state.mode.name === 'reviewing' ? { ...state, mode: { ...state.mode, ...change(state.mode) } } : state;
}

export const reviewUpdates: Updates<ReviewAction> = {
  review: (state) => openReview(state, 'search'),

  'mark-slip': (state) =>
    adjust(state, ({ driver, index }) => {
      const slip = findSlip(state);
      return { searching: false, slip, index: slip && driver === 'search' ? slip.index : index };
    }),

  'replay-step': (state) => adjust(state, ({ index }) => ({ index: index + 1 })),

  seek: (state, { index }) =>
    adjust(state, () => (isIntegerIn(index, 0, state.game!.cursor) ? { index, driver: 'player' } : {})),

  'play-from-here'(state) {
    const { mode, game } = state;
    if (mode.name !== 'reviewing') return state;
    return mode.index < game!.cursor ? goBack(state, mode.index) : stop(state);
  },

  'close-review': (state) => (state.mode.name === 'reviewing' ? stop(state) : state),
};

export function reviewServices(send: Send<ReviewAction>): Service[] {
  const markSlip = task(
    (state) => {
      const { mode } = state;
      return mode.name === 'reviewing' && mode.searching && !(canSearch(state) && reviewSearch(state)) ? {} : null;
    },
    (_, signal) => soon(signal, () => send({ type: 'mark-slip' })),
  );

  // The opening stays twice as long, so that it can be taken in.
  const replay = task(
    ({ mode, game, attached }) =>
      mode.name === 'reviewing' && mode.driver === 'replay' && mode.index < game!.cursor && attached
        ? { index: mode.index }
        : null,
    ({ index }, signal) => after(REPLAY_STEP_MS * (index === 0 ? 2 : 1), signal, () => send({ type: 'replay-step' })),
  );

  return [markSlip, replay];
}
