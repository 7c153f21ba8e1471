import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundleScript, fromRoot } from './bundle.js';
import type { GeneratedModule } from './constants.js';
import { write } from './step.js';

/** Those that are files of their own. English is always there. */
export const LANGUAGE_TAGS = readdirSync(fromRoot('src/languages/packs'))
  .map((file) => file.replace(/\.ts$/, ''))
  .filter((tag) => tag !== 'en');

const NOTICE = '/*! spider-solitaire, MIT. Model-translated: no native speaker has checked it. */\n';

/** The English messages with their comments, as a module for a translator to copy. */
function template(): string {
  const parts = ['table', 'overlays'].map(
    (part) => /(?<== \{\n).*?(?=^\})/ms.exec(readFileSync(fromRoot(`src/languages/english/${part}.ts`), 'utf8'))![0],
  );
  const messages = `{\n${parts.join('\n')}}`;
  return `// Every message of <spider-solitaire>. Copy this file, translate it, and put your language's tag in the last line.
// Keep the words in braces, which are filled in. A message with {count} may be given as plural forms.
import { addLanguage, type Messages } from 'spider-solitaire';

const messages: Messages = ${messages};

addLanguage('en', messages);
`;
}

/** "Play again" by language tag, for the button that the frame and the embedding page give a game with no toolbar. */
export async function playAgainModule(): Promise<GeneratedModule> {
  const words: Record<string, string> = {};
  for (const tag of ['en', ...LANGUAGE_TAGS])
    words[tag] = (await import(`../../src/languages/packs/${tag}.js`))[tag].playAgain;
  return {
    code: `export const PLAY_AGAIN = ${JSON.stringify(words)};\n`,
    declarations: 'export const PLAY_AGAIN: Record<string, string>;\n',
  };
}

/** A script that adds one language to every game on the page. */
const entry = (tag: string): string => `import { whenDefined } from '../src/element/when-defined.js';
import { ${tag} } from '../src/languages/packs/${tag}.js';

whenDefined((game) => game.addLanguage('${tag}', ${tag}));
`;

/** Each language imports and exports nothing, so the one file serves as a classic script and as a module. */
export async function writeLanguages(): Promise<void> {
  mkdirSync(fromRoot('dist/languages'));
  for (const tag of LANGUAGE_TAGS) {
    write(`language-${tag}.ts`, entry(tag));
    writeFileSync(fromRoot(`dist/languages/${tag}.js`), NOTICE + (await bundleScript(`build/language-${tag}.ts`)));
    writeFileSync(fromRoot(`dist/languages/${tag}.d.ts`), 'export {};\n');
  }
  writeFileSync(fromRoot('dist/language-template.ts'), template());
}
