// The types of `spider-solitaire/react`. Its code is the main entry's: React 19 needs no wrapper.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SpiderEventMap, SpiderSolitaire } from '../index.js';
import type { SpiderProps } from './props.js';

export * from '../index.js';

/** React keeps a custom event's name as it is: `onspider-win`. */
type Listeners = { [Type in keyof SpiderEventMap as `on${Type}`]?: (event: SpiderEventMap[Type]) => void };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'spider-solitaire': DetailedHTMLProps<HTMLAttributes<SpiderSolitaire>, SpiderSolitaire> & SpiderProps & Listeners;
    }
  }
}
