// The types of `spider-solitaire/react`. Its code is the main entry's: React 19 needs no wrapper.

import type * as React from 'react';
import type { SpiderEventMap, SpiderSolitaire } from '../index.js';
import type { SpiderProps } from './props.js';

export * from '../index.js';

type ElementProps = React.DetailedHTMLProps<React.HTMLAttributes<SpiderSolitaire>, SpiderSolitaire>;

/** React keeps a custom event's name as it is: `onspider-win`. */
type ReactListeners = { [Type in keyof SpiderEventMap as `on${Type}`]?: (event: SpiderEventMap[Type]) => void };

declare module 'react' {
  interface CSSProperties {
    [property: `--spider-${string}`]: string | number | undefined;
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'spider-solitaire': ElementProps & SpiderProps & ReactListeners;
    }
  }
}
