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
  const playing = state?.status === 'playing';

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
        <button className="primary" onClick={() => game?.newGame({ suits })}>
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
        {state?.autoplaying ? (
          <button onClick={() => game?.stop()}>Stop</button>
        ) : (
          <button disabled={!playing} onClick={solveOrFinish}>
            {state?.canFinish ? 'Finish' : 'Solve'}
          </button>
        )}
      </div>
      <p>
        Score <b>{state?.score}</b> Moves <b>{state?.moveCount}</b>
      </p>
    </div>
  );
}
