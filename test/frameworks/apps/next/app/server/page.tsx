import Link from 'next/link';
import type { ReactNode } from 'react';
import { SpiderGame } from 'spider-solitaire/react';

export default function ServerComponent(): ReactNode {
  return (
    <>
      <Link href="/">Another game</Link>
      <SpiderGame suits={2} deal={1} faceUp storageKey="app" />
    </>
  );
}
