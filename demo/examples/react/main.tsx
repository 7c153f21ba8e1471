import { StrictMode, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import 'spider-solitaire/react';
import type { GameState, SpiderSolitaire } from 'spider-solitaire/react';
import { Results, type Result } from './results.js';
import { Toolbar } from './toolbar.js';

/** The element owns the game. React hears of it through events, and acts on it through methods. */
function App(): ReactNode {
  const [game, setGame] = useState<SpiderSolitaire | null>(null);
  const [state, setState] = useState<GameState>();
  const [results, setResults] = useState<Result[]>([]);

  return (
    <>
      <section className="game" aria-label="Game">
        <Toolbar game={game} state={state} />
        <spider-solitaire
          ref={setGame}
          toolbar="none"
          difficulty="winnable"
          storage-key="club"
          onspider-change={({ detail }) => setState(detail.state)}
          onspider-win={({ detail }) => setResults((earlier) => [detail, ...earlier])}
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
