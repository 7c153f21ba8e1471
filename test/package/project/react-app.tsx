import { useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { SpiderGame } from 'spider-solitaire/react';

function App(): ReactNode {
  const [deal, setDeal] = useState(1);
  const [moves, setMoves] = useState(0);
  return (
    <>
      <button onClick={() => setDeal(deal + 1)}>Next deal</button>
      <output>{moves}</output>
      <spider-solitaire
        suits="4"
        deal={deal}
        readonly={false}
        storage-key="app"
        faceUp={deal > 1}
        style={{ '--spider-table': 'navy', height: 600 }}
        onspider-change={({ detail }) => setMoves(detail.state.moveCount)}
      />
    </>
  );
}

createRoot(document.querySelector('main')!).render(<App />);

export const mistakes = [
  // @ts-expect-error Not a kind of scoring.
  <spider-solitaire scoring="vegas" />,
  // @ts-expect-error Not a boolean.
  <spider-solitaire face-up={3} />,
  // @ts-expect-error Not in this event.
  <spider-solitaire onspider-win={({ detail }) => detail.move} />,
  // @ts-expect-error Not a deck.
  <SpiderGame deck="tarot" />,
  // @ts-expect-error Not in this event.
  <SpiderGame onSpiderWin={({ detail }) => detail.move} />,
];
