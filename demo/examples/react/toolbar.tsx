import type { ReactNode } from 'react';
import type { GameState, SpiderSolitaire } from 'spider-solitaire/react';

interface Props {
  game: SpiderSolitaire | null;
  state?: GameState;
  /** For the next game. */
  suits: number;
  onSuits(suits: number): void;
  onSolve(): void;
}

export function Toolbar({ game, state, suits, onSuits, onSolve }: Props): ReactNode {
  const busy = Boolean(state?.autoplaying);
  const playing = state?.status === 'playing' && !busy;

  /** Leaving a game that Finish could end counts as a win, but `spider-win` fires only for one that is played out. */
  async function newGame(): Promise<void> {
    if (state?.canFinish && !(await game?.autoComplete())) return;
    await game?.newGame({ suits });
  }

  function solveOrFinish(): void {
    // A win that is already certain is the player's own.
    if (!state?.canFinish) onSolve();
    game?.autoComplete();
  }

  return (
    <div className="toolbar">
      <div>
        <select aria-label="Suits in the next game" value={suits} onChange={({ target }) => onSuits(+target.value)}>
          <option value="1">One suit</option>
          <option value="2">Two suits</option>
          <option value="4">Four suits</option>
        </select>
        <button className="primary" disabled={busy} onClick={newGame}>
          New game
        </button>
      </div>
      <div>
        <button disabled={!state?.canUndo} onClick={() => game?.undo()}>
          Undo
        </button>
        <button disabled={!state?.canRedo} onClick={() => game?.redo()}>
          Redo
        </button>
        <button disabled={!playing} onClick={() => game?.hint()}>
          Hint
        </button>
        <button disabled={!playing} onClick={solveOrFinish}>
          {state?.canFinish ? 'Finish' : 'Solve'}
        </button>
        {/* In Solve's place, it would take the second click of a double click. */}
        <button disabled={!busy} onClick={() => game?.stop()}>
          Stop
        </button>
      </div>
      <p>
        Score <b>{state?.score}</b> Moves <b>{state?.moveCount}</b>
      </p>
    </div>
  );
}
