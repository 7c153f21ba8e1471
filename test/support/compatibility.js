// Finds what a built script uses that some browser lacks, by MDN's compatibility data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse as parseScript } from 'acorn';
import { parse as parseCss, walk as walkCss } from 'css-tree';

const data = JSON.parse(readFileSync(createRequire(import.meta.url).resolve('@mdn/browser-compat-data'), 'utf8'));

/** The interfaces whose members are looked for by name. Others share too many names with our own code. */
const INTERFACES =
  /^(Document|Element|HTML(Dialog|Canvas|Input)?Element|ShadowRoot|CanvasRenderingContext2D|Path2D|AbortSignal|Navigator)$/;
const UNIT_FAMILIES = [
  [/^[sdl]v/, data.css.types.length.viewport_percentage_units_dynamic],
  [/^cq/, data.css.types.length.container_query_length_units],
];

function* descendants(node) {
  if (typeof node !== 'object' || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* descendants(child);
}

/** Every feature under `group`, at any depth, by its name. */
function byName(group, found = new Map()) {
  for (const [key, feature] of Object.entries(group)) {
    if (key === '__compat') continue;
    const name = key.replace(/_static$/, '');
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const CSS_TYPES = byName(data.css.types);
const MEMBERS = byName({
  ...data.javascript.builtins,
  ...Object.fromEntries(Object.entries(data.api).filter(([name]) => INTERFACES.test(name))),
});

/** Each is a name, and the features that it might be. */
function* cssFeatures(text) {
  const nodes = [];
  walkCss(parseCss(text, { parseCustomProperty: true }), function (node) {
    nodes.push([node, this.declaration?.property]);
  });
  for (const [{ type, name, unit, property }, parent] of nodes) {
    if (type === 'Declaration') yield [property, [data.css.properties[property]]];
    else if (type === 'Identifier') yield [`${parent}: ${name}`, [data.css.properties[parent]?.[name]]];
    else if (type === 'Function') yield [`${name}()`, CSS_TYPES.get(name) ?? []];
    else if (type === 'Atrule') yield [`@${name}`, [data.css['at-rules'][name]]];
    else if (type.startsWith('Pseudo')) yield [`:${name}`, [data.css.selectors[name]]];
    else if (type === 'NestingSelector') yield ['nesting', [data.css.selectors.nesting]];
    else if (type === 'Dimension')
      yield [unit, [UNIT_FAMILIES.find(([units]) => units.test(unit))?.[1] ?? data.css.types.length[unit]]];
  }
}

function* features(script) {
  const nodes = [...descendants(parseScript(script, { ecmaVersion: 2022 }))];
  // A call to a name that the script defines is taken to be a call to its own.
  const own = new Set(nodes.map(({ key, operator, left }) => (operator === '=' ? left.property : key)?.name));
  for (const node of nodes) {
    const text = node.type === 'TaggedTemplateExpression' && node.quasi.quasis[0].value.raw;
    if (text && /^[^<]+\{[\w-]+:/.test(text)) yield* cssFeatures(text);
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') continue;
    const { name, property } = node.callee;
    if (name) yield [name, [data.api[name], data.javascript.builtins[name]]];
    else if (!own.has(property?.name)) yield [`.${property.name}()`, MEMBERS.get(property.name) ?? []];
  }
}

const isIn = (feature, browser, version) =>
  [feature.__compat.support[browser]]
    .flat()
    .some(
      (entry) => !entry.prefix && !entry.flags && parseFloat(String(entry.version_added).replace('≤', '')) <= version,
    );

/** The names of what `script` uses and one of `browsers`, such as `{ chrome: 108 }`, lacks. Newer syntax throws. */
export function unsupported(script, browsers) {
  const isEverywhere = (feature) => Object.entries(browsers).every(([name, version]) => isIn(feature, name, version));
  const names = new Set();
  for (const [name, candidates] of features(script)) {
    const known = candidates.filter(Boolean);
    if (known.length > 0 && !known.some(isEverywhere)) names.add(name);
  }
  return [...names].sort();
}
