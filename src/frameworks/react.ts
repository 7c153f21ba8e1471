// `spider-solitaire/react`: the main entry, with a component, and with types for the tag in JSX.
'use client';

import { createComponent } from '@lit/react';
import * as React from 'react';
import { SpiderSolitaire, type SpiderEventMap } from '../index.js';
import type { ListenerName, Listeners, SpiderProperties, SpiderProps } from './props.js';

export * from '../index.js';

const EVENTS: { [Type in keyof SpiderEventMap as ListenerName<Type>]: Type } = {
  onSpiderChange: 'spider-change',
  onSpiderBeforeStart: 'spider-before-start',
  onSpiderStart: 'spider-start',
  onSpiderBeforeMove: 'spider-before-move',
  onSpiderMove: 'spider-move',
  onSpiderBeforeHint: 'spider-before-hint',
  onSpiderHint: 'spider-hint',
  onSpiderWin: 'spider-win',
  onSpiderGiveUp: 'spider-give-up',
  onSpiderStuck: 'spider-stuck',
  onSpiderData: 'spider-data',
  onSpiderError: 'spider-error',
};

export type SpiderGameProps = React.HTMLAttributes<SpiderSolitaire> &
  React.RefAttributes<SpiderSolitaire> &
  SpiderProperties &
  Listeners;

const Wrapper = createComponent({
  react: React,
  tagName: 'spider-solitaire',
  elementClass: SpiderSolitaire,
  events: EVENTS,
});

/** The game as a React component, which may be rendered on a server. Its ref is the element. */
export function SpiderGame(props: SpiderGameProps): React.ReactNode {
  // The wrapper sets properties and listeners once the element is on the page, and then removes this attribute.
  return React.createElement(Wrapper as React.ElementType, { ...props, 'defer-hydration': '' });
}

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
