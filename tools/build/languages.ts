import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundleScript, fromRoot } from './bundle.js';

export const LANGUAGE_TAGS = readdirSync(fromRoot('src/languages')).map((file) => file.replace(/\.ts$/, ''));

const NOTICE = '/*! spider-solitaire, MIT. Model-translated: no native speaker has checked it. */\n';

/** The English messages with their comments, as a module for a translator to copy. */
function template(): string {
  const [messages] = readFileSync(fromRoot('src/view/messages/en.ts'), 'utf8').match(/(?<=const en = )\{.*?^\}/ms)!;
  return `// Every message of <spider-solitaire>. Copy this file, translate it, and put your language's tag in the last line.
// Keep the words in braces, which are filled in. A message with {count} may be given as plural forms.
import { addLanguage, type Messages } from 'spider-solitaire';

const messages: Messages = ${messages};

addLanguage('en', messages);
`;
}

/** Each language imports and exports nothing, so the one file serves as a classic script and as a module. */
export async function writeLanguages(): Promise<void> {
  mkdirSync(fromRoot('dist/languages'));
  for (const tag of LANGUAGE_TAGS)
    writeFileSync(fromRoot(`dist/languages/${tag}.js`), NOTICE + (await bundleScript(`src/languages/${tag}.ts`)));
  writeFileSync(fromRoot('dist/language-template.ts'), template());
}
