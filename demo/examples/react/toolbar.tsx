import { useState, type ReactNode } from 'react';
import type { GameState, SpiderSolitaire } from 'spider-solitaire/react';

interface Props {
  game: SpiderSolitaire | null;
  state?: GameState;
}

export function Toolbar({ game, state }: Props): ReactNode {
  const [suits, setSuits] = useState(1);
  const playing = state?.status === 'playing';

  return (
    <div className="toolbar">
      <div>
        <select aria-label="Suits in the next game" value={suits} onChange={({ target }) => setSuits(+target.value)}>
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
          <button disabled={!playing} onClick={() => game?.autoComplete()}>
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
