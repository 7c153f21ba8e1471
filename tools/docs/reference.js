// Fills the parts of docs/api.md that stand between `<!-- generated: NAME -->` and `<!-- end -->`.
import { readEntries } from './declarations.js';

const ENGINE_ENTRY = 'src/engine.ts';
const ELEMENT_ENTRY = 'src/index.ts';

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
const codeBlock = (pieces) => `\`\`\`ts\n${pieces.join('\n\n')}\n\`\`\``;

const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

const nameTable = (head, items) =>
  table(
    [head, 'Meaning'],
    items.map(({ name, description }) => [code(name), description]),
  );

function signature({ name, kind, type, parameters = [], return: result }) {
  if (kind === 'field') return type ? `${name}: ${type.text}` : name;
  const list = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`);
  return `${name}(${list.join(', ')}): ${result.type.text}`;
}

function sections(element) {
  const entry = readEntries([ENGINE_ENTRY, ELEMENT_ENTRY]);
  const engine = entry(ENGINE_ENTRY);
  const members = (kind) =>
    element.members
      .filter((member) => member.kind === kind && !member.attribute && !member.static)
      .map((member) => ({ name: signature(member), description: member.description }));
  const attributeRow = (each) => [code(each.name), code(each.type.text), code(each.default), each.description];
  return {
    attributes: table(['Attribute', 'Property type', 'Default', 'Meaning'], element.attributes.map(attributeRow)),
    properties: nameTable('Property', members('field')),
    methods: nameTable('Method', members('method')),
    events: nameTable('Event', element.events),
    slots: nameTable('Slot', element.slots),
    parts: nameTable('Part', element.cssParts),
    'custom-properties': nameTable('Custom property', element.cssProperties),
    'element-types': codeBlock(entry(ELEMENT_ENTRY).types.filter((type) => !engine.types.includes(type))),
    'engine-functions': codeBlock(engine.functions),
    'engine-types': codeBlock(engine.types),
  };
}

export function fillReference(page, manifest) {
  const filled = sections(manifest.modules[0].declarations[0]);
  return page.replace(/(<!-- generated: (\S+) -->)[^]*?(<!-- end -->)/g, (_, start, name, end) =>
    [start, filled[name], end].join('\n\n'),
  );
}
