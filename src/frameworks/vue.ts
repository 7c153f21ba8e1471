// The types of `spider-solitaire/vue`. Its code is the main entry's: Vue needs no wrapper.

import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { SpiderEventMap, SpiderSolitaire } from '../index.js';
import type { SpiderProps } from './props.js';

export * from '../index.js';

/** `spider-win` as `SpiderWin`. */
type PascalCase<Name extends string> = Name extends `${infer Word}-${infer Rest}`
  ? `${Capitalize<Word>}${PascalCase<Rest>}`
  : Capitalize<Name>;

type Emits = { [Type in keyof SpiderEventMap]: (event: SpiderEventMap[Type]) => void };
type VueListeners = { [Type in keyof Emits as `on${PascalCase<Type>}`]?: Emits[Type] };

/** Vue's checker reads `$props` and `$emit`. The element has neither at run time. */
type TemplateElement = new () => SpiderSolitaire & {
  $props: HTMLAttributes & PublicProps & SpiderProps & VueListeners;
  $emit: EmitFn<Emits>;
};

declare module 'vue' {
  interface GlobalComponents {
    'spider-solitaire': TemplateElement;
  }
}
