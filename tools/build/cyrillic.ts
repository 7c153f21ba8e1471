// The single file is ASCII, where a Russian letter takes six characters. As one character each, with `~` around every
// stretch of them, the Russian messages pack a kilobyte smaller.

import type { Plugin } from 'vite';

/** From А…я down to ;…z. */
const SHIFT = 981;

const shift = (letters: string, by: number): string =>
  letters.replace(/[^ ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));

/** The mark itself is written as a JSON escape, so that any text survives. */
export const packCyrillic = (value: unknown): string =>
  JSON.stringify(value)
    .replaceAll('~', '\\u007e')
    .replace(/[А-я]( ?[А-я])*/g, (letters) => `~${shift(letters, -SHIFT)}~`);

export const unpackCyrillic = (text: string): unknown =>
  JSON.parse(text.replace(/~(.*?)~/g, (_, letters: string) => shift(letters, SHIFT)));

/** Replaces the module of Russian messages with one that unpacks them. */
export const packRussian = (messages: unknown): Plugin => ({
  name: 'pack-russian',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('/src/view/messages/ru.ts')) return null;
    return `import { unpackCyrillic } from '../../../tools/build/cyrillic.js';
      export const ru = unpackCyrillic(${JSON.stringify(packCyrillic(messages))});`;
  },
});
