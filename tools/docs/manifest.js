// The Custom Elements Manifest, from the comments in src/element.
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { fromRoot } from '../build/bundle.ts';

const SOURCES = ['src/element/configurable.ts', 'src/element/spider-solitaire.ts'];
const MODULE = 'dist/index.js';

const parse = (path) => ts.createSourceFile(path, readFileSync(fromRoot(path), 'utf8'), ts.ScriptTarget.Latest, true);

/** Users see one class, not the one that it inherits its attributes from. */
const asOwn = (member) => ({ ...member, inheritedFrom: undefined });

export function createManifest() {
  const { schemaVersion, modules } = create({ modules: SOURCES.map(parse) });
  const found = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
  const element = {
    ...found,
    superclass: { name: 'LitElement', package: 'lit' },
    members: found.members.filter(({ privacy = 'public' }) => privacy === 'public').map(asOwn),
    attributes: found.attributes.filter(({ fieldName }) => fieldName).map(asOwn),
  };
  const declaration = { name: element.name, module: MODULE };
  const exports = [
    { kind: 'js', name: element.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return { schemaVersion, modules: [{ kind: 'javascript-module', path: MODULE, declarations: [element], exports }] };
}
