'use client';

import { useRef, useState, type ReactNode } from 'react';
import 'spider-solitaire/languages/de';
import { SpiderGame, type SpiderSolitaire } from 'spider-solitaire/react';

export default function Page(): ReactNode {
  const game = useRef<SpiderSolitaire>(null);
  const [deal, setDeal] = useState(1);
  const [heard, setHeard] = useState<string[]>([]);
  const hear = (what: string): void => setHeard((earlier) => [...earlier, what]);
  return (
    <>
      <button onClick={() => setDeal(deal + 1)}>Next deal</button>
      <button onClick={() => game.current?.undo()}>Undo</button>
      <output>{heard.join(', ')}</output>
      <SpiderGame
        ref={game}
        suits={4}
        deal={deal}
        storage="none"
        lang="de"
        style={{ '--spider-table': 'navy', display: 'block', height: 600 }}
        onSpiderStart={({ detail }) => hear(`start ${detail.game.suits}.${detail.game.deal}`)}
        onSpiderMove={({ detail }) => hear(detail.source)}
      />
    </>
  );
}

// @ts-expect-error Not in this event. The build fails if the package's types are lost.
void (<SpiderGame onSpiderWin={({ detail }) => detail.move} />);
