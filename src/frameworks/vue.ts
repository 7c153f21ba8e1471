// The types of `spider-solitaire/vue`. Its code is the main entry's: Vue needs no wrapper.

import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { SpiderEventMap, SpiderSolitaire } from '../index.js';
import type { Listeners, SpiderProps } from './props.js';

export * from '../index.js';

type Emits = { [Type in keyof SpiderEventMap]: (event: SpiderEventMap[Type]) => void };

/** Vue's checker reads `$props` and `$emit`. The element has neither at run time. */
type TemplateElement = new () => SpiderSolitaire & {
  $props: HTMLAttributes & PublicProps & SpiderProps & Listeners;
  $emit: EmitFn<Emits>;
};

declare module 'vue' {
  interface GlobalComponents {
    'spider-solitaire': TemplateElement;
  }
}
