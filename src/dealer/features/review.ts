// A timeline of the game so far. It shows past positions without changing the game.

import type { ShownReview, Verdict } from '../../game/model.js';
import { decisionAt } from '../../game/report.js';
import type { TableHint } from '../../game/state.js';
import type { Decision } from '../../plans/types.js';
import { isIntegerIn } from '../../rules/errors.js';
import { inMode, notePeek, startLoading, stop, withEngine } from '../changes.js';
import { after, soon, task, type Send, type Service, type Updates } from '../feature.js';
import { BRIEF, type Search } from '../findings.js';
import { canSearch, currentGame, liveGame, reviewUnderWay, type Reviewing, type State } from '../state.js';
import { stuckReason } from './analysis.js';
import { guided, plainHint } from './guide.js';
import { countHint } from './hints.js';
import { positionsSoFar, searchForTurningPoint } from './peek.js';
import { goBack } from './play.js';

const REPLAY_STEP_MS = 500;
/** While the player scrubs, only a position that they rest on is searched. */
const SCRUB_REST_MS = 150;

export type ReviewAction =
  | { type: 'review' }
  /** Asks the solver, which peeks, where the win slipped away. */
  | { type: 'find-slip' }
  | { type: 'show-better' }
  | { type: 'mark-slip' }
  | { type: 'replay-step' }
  | { type: 'seek'; index: number }
  | { type: 'play-from-here' }
  | { type: 'close-review' };

const mayPeek = ({ options, engine }: State): boolean => options.assist === 'full' && engine !== 'unavailable';

/** A review of a game that may still go on is help, as a hint is. */
export function reviewCountsAsHint(state: State): boolean {
  const game = liveGame(state);
  return game !== null && game.inProgress && !stuckReason(state) && state.options.assist !== 'none';
}

/** A replay starts at the opening, and any other review at the end. */
export function openReview(
  state: State,
  driver: 'replay' | 'player',
  returnTo = reviewUnderWay(state)?.returnTo,
): State {
  const game = currentGame(state);
  if (!game) return state;
  const index = driver === 'replay' ? 0 : game.cursor;
  const mode = { name: 'reviewing', index, driver, peeks: false, searching: false, slip: null, returnTo } as const;
  return withEngine(reviewCountsAsHint(state) ? countHint(state, []) : state, mode);
}

/** The better plan for the position on show: the solver's where the win slipped away, and the coach's at a mistake. */
export function betterHint({ turn }: State, { index, slip }: Reviewing): TableHint | undefined {
  if (slip?.index === index) return plainHint([slip.better], 'winning-move');
  return turn.report?.decisions.find(({ from }) => from === index)?.better;
}

/** The mistake that the review is within, and the review moved to where that begins. */
export function mistakeOnShow(state: State): { decision: Decision; review: Reviewing } | null {
  const [review, { report }] = [reviewUnderWay(state), state.turn];
  const decision = review && report && decisionAt(report, review.index);
  return review && decision?.better
    ? { decision, review: { ...review, index: decision.from, driver: 'player' } }
    : null;
}

/** A win later in the game, or a proved loss earlier, settles a position without a search of its own. */
function shownVerdict(state: State, { index, slip, peeks }: Reviewing): Verdict | null {
  const { findings, game } = state;
  if (!peeks) return null;
  if (index <= (slip?.index ?? -1) || findings.verdict(game!.position) === 'winnable') return 'winnable';
  const verdict = slip?.proved ? 'lost' : findings.verdict(game!.positions[index]);
  return verdict === 'checking' && state.engine !== 'ok' ? 'unknown' : verdict;
}

export function reviewOf(state: State): ShownReview | null {
  const { mode, game } = state;
  if (mode.name !== 'reviewing') return null;
  const { index, searching, slip } = mode;
  const { report, reportProgress } = state.turn;
  const isComing = !report && canSearch(state) && state.options.assist !== 'none' && game!.canUndo;
  return {
    index,
    length: game!.cursor,
    isLost: game!.givenUp || stuckReason(state) !== null,
    report,
    progress: isComing ? reportProgress : null,
    mayFindSlip: mayPeek(state) && !game!.won,
    verdict: shownVerdict(state, mode),
    searching,
    slip,
  };
}

export function reviewSearch(state: State): Search | null {
  const { mode, game } = state;
  if (mode.name !== 'reviewing') return null;
  if (mode.searching) return searchForTurningPoint(state);
  if (mode.driver !== 'player' || shownVerdict(state, mode) !== 'checking') return null;
  return { position: game!.positions[mode.index], budget: BRIEF, delayMs: SCRUB_REST_MS };
}

function findSlip({ game, findings }: State): ShownReview['slip'] {
  const { positions, steps, cursor } = game!;
  const index = findings.lastWinnable(positionsSoFar(game!));
  if (index < 0 || index === cursor) return null;
  const proved = findings.verdict(positions[index + 1]) === 'lost';
  return { index, played: steps[index].move, better: findings.line(positions[index])[0], proved };
}

export const reviewUpdates: Updates<ReviewAction> = {
  review: (state) => openReview(state, 'player'),

  'find-slip'(state) {
    const { mode } = state;
    if (mode.name !== 'reviewing' || mode.peeks || !mayPeek(state) || state.game!.won) return state;
    return withEngine(notePeek(state), { ...mode, peeks: true, searching: true, driver: 'search' });
  },

  'show-better'(state) {
    const mistake = mistakeOnShow(state);
    if (!mistake) return state;
    const { decision, review } = mistake;
    return { ...state, notice: null, mode: { ...guided(state, decision.better!, undefined, decision.from), review } };
  },

  'mark-slip': (state) =>
    inMode(state, 'reviewing', ({ driver, index }) => {
      const slip = findSlip(state);
      return { searching: false, slip, index: slip && driver === 'search' ? slip.index : index };
    }),

  'replay-step': (state) => inMode(state, 'reviewing', ({ index }) => ({ index: index + 1 })),

  seek: (state, { index }) =>
    inMode(state, 'reviewing', () => (isIntegerIn(index, 0, state.game!.cursor) ? { index, driver: 'player' } : {})),

  'play-from-here'(state) {
    const { mode, game } = state;
    if (mode.name !== 'reviewing') return state;
    if (mode.index === game!.cursor) return stop(state);
    const better = betterHint(state, mode);
    const back = goBack(state, mode.index);
    return better ? { ...back, mode: guided(back, better) } : back;
  },

  'close-review'(state) {
    const review = reviewUnderWay(state);
    if (!review?.returnTo) return review ? stop(state) : state;
    return startLoading(state, { kind: 'game', arrival: review.returnTo });
  },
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
