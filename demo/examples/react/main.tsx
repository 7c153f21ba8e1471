import { StrictMode, useRef, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { SpiderGame, type GameState, type SpiderSolitaire } from 'spider-solitaire/react';
import { Results, type Result } from './results.js';
import { Toolbar } from './toolbar.js';

/** The element owns the game. React hears of it through events, and acts on it through methods. */
function App(): ReactNode {
  const [game, setGame] = useState<SpiderSolitaire | null>(null);
  const [state, setState] = useState<GameState>();
  const [results, setResults] = useState<Result[]>([]);
  const [suits, setSuits] = useState(1);
  /** Solve has been pressed, and the player has not moved since. */
  const solving = useRef(false);

  return (
    <>
      <section className="game" aria-label="Game">
        <Toolbar game={game} state={state} suits={suits} onSuits={setSuits} onSolve={() => (solving.current = true)} />
        <SpiderGame
          ref={setGame}
          toolbar="none"
          difficulty="winnable"
          storageKey="club"
          onSpiderStart={({ detail }) => {
            solving.current = false;
            setSuits(detail.game.suits);
          }}
          onSpiderBeforeMove={() => (solving.current = false)}
          onSpiderChange={({ detail }) => setState(detail.state)}
          onSpiderWin={({ detail }) => {
            const result = { ...detail, bySolver: solving.current };
            setResults((earlier) => [result, ...earlier]);
          }}
        />
      </section>
      <Results results={results} />
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
