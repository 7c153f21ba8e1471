import { fileURLToPath } from 'node:url';
import type { InlineConfig, Plugin, Rolldown } from 'vite';

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BASE_CONFIG: InlineConfig = { root: fromRoot(''), configFile: false, publicDir: false, logLevel: 'warn' };
export const TARGET = 'es2022';
/** Where a classic script puts its exports. */
const GLOBAL_NAME = 'SpiderSolitaire';

/** A classic script is decoded as its page is, so only ASCII is safe on a page that is not UTF-8. */
const escapeNonAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Has a module of ours stand in for `lit`, in a script that borrows the game's copy. */
export const litFrom = (path: string): Plugin => ({
  name: 'lit-from',
  enforce: 'pre',
  resolveId: (id) => (id === 'lit' ? fromRoot(path) : null),
});

/** One minified classic script, with all that `entry` imports. */
export async function bundleScript(entry: string, plugins: InlineConfig['plugins'] = []): Promise<string> {
  const { build } = await import('vite');
  const [{ output }] = (await build({
    ...BASE_CONFIG,
    plugins,
    build: {
      write: false,
      target: TARGET,
      lib: { entry: fromRoot(entry), formats: ['iife'], name: GLOBAL_NAME },
      rolldownOptions: { output: { minify: true } },
    },
  })) as Rolldown.RolldownOutput[];
  return escapeNonAscii(output[0].code);
}
