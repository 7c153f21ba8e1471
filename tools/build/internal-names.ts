import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { fromRoot } from './bundle.js';

/** Where the names of the platform, of our libraries and of the WASM's exports are declared. */
const FOREIGN: [folder: string, files: RegExp][] = [
  ['node_modules/typescript/lib', /^lib\.(dom|es).*\.d\.ts$/],
  ['node_modules/@lit/reactive-element', /^[\w-]+\.d\.ts$/],
  ['node_modules/lit-html', /^[\w-]+\.d\.ts$/],
  ['node_modules/@assemblyscript/loader', /^index\.js$/],
  ['assembly', /\.ts$/],
];

function readFiles(folder: string, pattern: RegExp): { name: string; text: string }[] {
  const names = readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(fromRoot(folder), name), 'utf8') }));
}

/**
 * The members of our own classes that a minifier may rename. A name is kept if it could be seen from outside or looked
 * up as text: if it is also a key of plain data, a string, a public member of the element, or a foreign name.
 */
export function internalNames(): RegExp {
  const members = new Set<string>();
  const foreign = FOREIGN.flatMap(([folder, pattern]) => readFiles(folder, pattern));
  const kept = new Set(foreign.flatMap(({ text }) => text.match(/\w+(?=\??[:(<])/g) ?? []));

  for (const { name, text } of readFiles('src', /\.ts$/)) {
    const visit = (node: ts.Node): void => {
      const key = (node as { name?: { text?: string } }).name?.text;
      if (ts.isStringLiteralLike(node)) kept.add(node.text);
      if (key && ts.isObjectLiteralExpression(node.parent)) kept.add(key);
      else if (key && (ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent))) {
        const isHidden = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
        (name.startsWith('element') && !isHidden ? kept : members).add(key);
      }
      node.forEachChild(visit);
    };
    ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true).forEachChild(visit);
  }
  return new RegExp(`^(${[...members].filter((name) => !kept.has(name)).join('|')})$`);
}
