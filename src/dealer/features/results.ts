// Counts games: as played at their first move, and as won or given up at their end.

import type { Game } from '../../game/game.js';
import type { Achievement } from '../../game/library.js';
import type { Move } from '../../rules/position.js';
import type { Library } from '../../storage/library.js';
import { inTurn } from '../changes.js';
import type { EngineLink } from '../engine-link.js';
import { onAction, type Send, type Service, type Updates } from '../feature.js';
import { MODEST } from '../findings.js';
import type { State } from '../state.js';
import { finishingLine, isFinishable } from './analysis.js';
import { solve } from './solver.js';
import type { StartAction } from './start.js';

export type ResultAction =
  /** The game has been won for the first time, in any tab or save. */
  | { type: 'win-counted'; achievement: Achievement }
  | { type: 'loss-counted'; game: Game }
  /** Gives up a game in the library that is not on the table. */
  | { type: 'give-up'; id: string }
  | { type: 'reset-statistics' };

export const resultUpdates: Partial<Updates<ResultAction>> = {
  'win-counted': (state, { achievement }) => inTurn(state, { achievement }),
};

export function resultServices(library: () => Library, engine: EngineLink, send: Send<ResultAction>): Service[] {
  /** The game on the table has been counted as played. After a reset it is counted anew. */
  let counted = false;

  const countMoves: Service = ({ game }, { type }, before) => {
    if (type === 'lay-out' || !game || !before.game || before.game.everWon) return;
    if (game.position === before.game.position) return;
    if (!counted) library().statistics.countPlayed(game);
    counted = true;
    const achievement = game.won && library().statistics.countWin(game);
    if (achievement) send({ type: 'win-counted', achievement });
  };

  /** The player may have left before the search that follows each move had ended. */
  async function searchLine({ position, facts }: Game): Promise<Move[]> {
    const never = new AbortController().signal;
    const answer = await engine.ask(never, (started) =>
      solve(started, { position, budget: MODEST }, facts.rules.relaxed),
    );
    return answer?.type === 'win-found' ? answer.moves : [];
  }

  /** A game that Finish could have ended counts as won. */
  async function giveUp(game: Game, state: State): Promise<void> {
    const home = library();
    const isOnTable = state.game === game;
    const isSolved = isOnTable && state.findings.isSettled(game.position, MODEST);
    let line = isOnTable ? finishingLine(state) : [];
    if (line.length === 0 && isFinishable(state, game) && !isSolved) line = await searchLine(game);
    const steps = line.map((move, index) => ({ move, joined: index > 0 }));
    const finished = steps.length > 0 ? game.playAll(steps) : null;
    if (home.giveUp(game, finished) && !finished) send({ type: 'loss-counted', game });
  }

  const countEndings = onAction<ResultAction | StartAction>({
    'lay-out'(_, __, before) {
      counted = false;
      const { game, mode } = before;
      if (mode.name === 'loading' && mode.request?.givesUp && game?.inProgress) giveUp(game, before);
    },
    'give-up'({ id }, state) {
      const [stored] = library().list.copiesOf(id);
      const game = stored && library().list.open(stored);
      if (game?.inProgress) giveUp(game, state);
    },
    'reset-statistics'() {
      counted = false;
      library().statistics.reset();
    },
  });

  return [countMoves, countEndings];
}
