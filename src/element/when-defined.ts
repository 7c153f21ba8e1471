import type { SpiderSolitaire } from './spider-solitaire.js';

const TAG = 'spider-solitaire';

/** How a file of its own, such as a deck or a language, adds itself. It may load before the game does. */
export function whenDefined(add: (game: typeof SpiderSolitaire) => void): void {
  // A server has no registry.
  const registry = globalThis.customElements;
  if (registry?.get(TAG)) add(registry.get(TAG) as typeof SpiderSolitaire);
  else void registry?.whenDefined(TAG).then(() => whenDefined(add));
}
