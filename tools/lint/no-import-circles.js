// An ESLint rule. The well-known ones pass over imports of types, which tangle a design just as much.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** The TypeScript files that a text imports, in any way, and where it names each. */
function importsIn(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ file: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')), index: pos }))
    .filter((imported) => existsSync(imported.file));
}

/** An editor keeps the linter running while files change. */
const cache = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (cache.get(file)?.mtimeMs !== mtimeMs)
    cache.set(file, { mtimeMs, files: importsIn(file, readFileSync(file, 'utf8')).map((imported) => imported.file) });
  return cache.get(file).files;
}

/** The shortest chain of imports from one file to another, or undefined. */
function chainOfImports(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
}

export const noImportCircles = {
  meta: { type: 'problem', messages: { circle: 'This import runs in a circle: {{chain}}' } },
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      for (const { file, index } of importsIn(filename, sourceCode.text)) {
        const chain = chainOfImports(file, filename)?.map((each) => relative(cwd, each));
        if (chain)
          report({ loc: sourceCode.getLocFromIndex(index), messageId: 'circle', data: { chain: chain.join(' → ') } });
      }
    },
  }),
};
