// Counts games: as played at their first move, and as won or given up at their end.

import type { InnerEngine } from '../../engine/types.js';
import { accuracyOf } from '../../plans/accuracy.js';
import type { Game } from '../../game/game.js';
import { FEWEST_DECISIONS, ownDecisions } from '../../game/hinted.js';
import type { Achievement } from '../../game/library.js';
import { mistakeNotes } from '../../game/mistake-kinds.js';
import type { Move } from '../../rules/position.js';
import type { Library } from '../../storage/library.js';
import { saveFields } from '../../storage/save.js';
import { inTurn } from '../core/changes.js';
import type { EngineLink } from '../core/engine-link.js';
import { onAction, onCommand, type Send, type Service, type Updates } from '../core/feature.js';
import { MODEST } from '../core/findings.js';
import { currentGame, type State } from '../core/state.js';
import { finishingLine, isFinishable } from '../coach/checks.js';
import type { NoticeAction } from '../play/notices.js';
import { solve } from '../coach/solver.js';
import { nextGame } from '../start/read.js';
import type { StartAction } from '../start/start.js';
import { isSamePlay, type ReportAction } from '../study/report.js';

export type ResultAction =
  /** The game has been won for the first time, in any tab or save. One that was left as good as won has no `achievement`. */
  | { type: 'win-counted'; game: Game; achievement?: Achievement }
  | { type: 'loss-counted'; game: Game }
  /** The game whose accuracy is to be worked out next. */
  | { type: 'grade'; game: Game | null };

export type ResultCommand =
  | { type: 'ask-to-give-up'; line: string }
  /** For a line of moves that is not on the table. */
  | { type: 'give-up'; line: string }
  | { type: 'reset-statistics' };

export const resultUpdates: Updates<ResultAction, State> = {
  'win-counted': (state, { achievement }) => (state.isReady && achievement ? inTurn(state, { achievement }) : state),
  'loss-counted': (state) => state,
  grade: (state, { game }) => ({ ...state, ungraded: game }),
};

const isSameLine = (one: Game, other: Game): boolean =>
  one.facts.id === other.facts.id && saveFields(one).moves === saveFields(other).moves;

export function resultServices(
  library: () => Library,
  engine: EngineLink,
  send: Send<ResultAction | NoticeAction>,
): Service[] {
  /** The game on the table has been counted as played. After a reset it is counted anew. */
  let counted = false;

  const countMoves: Service = ({ game }, { type }, before) => {
    if (type === 'lay-out' || !game || !before.game || before.game.everWon) return;
    if (game.position === before.game.position) return;
    if (!counted) library().statistics.countPlayed(game);
    counted = true;
    const achievement = game.won && library().statistics.countWin(library().lines.withKnownHelp(game));
    if (achievement) send({ type: 'win-counted', game, achievement });
  };

  /** The moves that Finish would play. For the game on the table they are known, unless the player was too quick. */
  function findFinish(game: Game, state: State): Move[] | Promise<Move[]> {
    const { position, facts } = game;
    const isOnTable = state.game === game;
    const known = isOnTable ? finishingLine(state) : [];
    const isSettled = isOnTable && (!isFinishable(state, game) || state.findings.isSettled(position, MODEST));
    if (known.length > 0 || isSettled || position.stock.length > 0 || state.settings.finish === 'off') return known;
    const search = async (started: InnerEngine): Promise<Move[] | null> => {
      if (!isFinishable(state, game)) return started.certainLine(position);
      const answer = await solve(started, { position, budget: MODEST }, facts.rules.relaxed);
      return answer.verdict === 'winnable' ? answer.moves : null;
    };
    return engine.ask(new AbortController().signal, search).then((line) => line ?? []);
  }

  /** Acts at once if no search is needed, so that a page's `newGame()` resolves with the last game counted. */
  function withFinish(game: Game, state: State, act: (line: Move[]) => void): void {
    const line = findFinish(game, state);
    if (Array.isArray(line)) act(line);
    else void line.then(act);
  }

  /** A game that Finish could have ended counts as won. */
  function giveUp(game: Game, state: State): void {
    const home = library();
    withFinish(game, state, (line) => {
      const steps = line.map((move, index) => ({ move, joined: index > 0 }));
      const finished = steps.length > 0 ? game.playAll(steps) : null;
      if (home.giveUp(game, finished))
        send({ type: finished ? 'win-counted' : 'loss-counted', game: finished ?? game });
      // A game is lost only once, but its accuracy is that of all its moves.
      else grade(game);
    });
  }

  function unfinishedGame(key: string): Game | null {
    return library().lines.get(key)?.status === 'playing' ? library().open(key) : null;
  }

  // Only the player's own play at a real deal says how accurate they are.
  const grade = (game: Game | null): unknown =>
    game && game.facts.deal !== null && game.canUndo && !game.assisted && !game.guest && send({ type: 'grade', game });

  const countEndings = onAction<ResultAction | StartAction | ReportAction>({
    'lay-out'(_, __, before) {
      counted = false;
      if (!before.isReady && before.request?.givesUp && before.game?.inProgress) giveUp(before.game, before);
    },
    'win-counted': ({ game }) => grade(game),
    'loss-counted': ({ game }) => grade(game),
    'report-done'({ game, report }, { ungraded }) {
      if (!isSamePlay(ungraded, game)) return;
      const decisions = ownDecisions(game, report.decisions);
      if (decisions.length >= FEWEST_DECISIONS)
        library().statistics.noteAccuracy(game, accuracyOf(decisions), mistakeNotes(decisions));
      send({ type: 'grade', game: null });
    },
  });

  const endGames = onCommand<ResultCommand>({
    'ask-to-give-up'({ line }, state) {
      const game = unfinishedGame(line);
      if (!game) return;
      const onTable = currentGame(state);
      // The table is never left empty.
      const another = { type: 'new-game', choices: nextGame(state) } as const;
      if (onTable && isSameLine(onTable, game))
        return send({ type: 'ask', question: { name: 'give-up', ends: onTable, intent: another } });
      withFinish(game, state, ({ length }) => {
        const name = length > 0 ? 'leave-won-game' : 'give-up';
        send({ type: 'ask', question: { name, ends: game, intent: { type: 'give-up', line } } });
      });
    },
    'give-up'({ line }, state) {
      const game = unfinishedGame(line);
      if (game) giveUp(game, state);
    },
    'reset-statistics'() {
      counted = false;
      library().statistics.reset();
    },
  });

  return [countMoves, countEndings, endGames];
}
