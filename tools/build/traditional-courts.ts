// Turns the courts of @letele/playing-cards, which are React components, into plain lists of paths.
import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { transformSync } from 'esbuild';
import svgpath from 'svgpath';
import { SUITS } from '../../src/rules/cards.js';
import { fromRoot } from './bundle.js';
import type { GeneratedModule } from './constants.js';

interface SvgNode {
  tag: string;
  attributes: Record<string, string>;
  children: SvgNode[];
}

/** The package draws half of each court in symbols of this size, one for each colour. */
const SIZE = { width: 1300, height: 2000 };
/** Where that drawing lies on the package's card. */
const FRAME = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 };
/** The package's suit symbols are this many units across, and centred on the origin. */
const SUIT_UNITS = 1200;
const COLOUR_NAMES: Record<string, string> = { '#FC4': 'gold', red: 'red', '#44F': 'blue', '#000': 'black' };

const DECLARATIONS = `export const COURT_SIZE: { width: number; height: number };
export const TRADITIONAL_COURTS: Record<string, {
  /** Half of the figure, from the back to the front. A layer with a line width is stroked, and any other is filled. */
  layers: { path: string; colour: 'gold' | 'red' | 'blue' | 'black'; lineWidth?: number }[];
  pipCentre: { x: number; y: number };
}>;
`;

/** Runs the package with a stand-in for React that builds plain trees. */
function loadComponents(): Record<string, (properties: object) => SvgNode> {
  const createElement = (tag: string, attributes: SvgNode['attributes'] | null, ...children: SvgNode[]): SvgNode => ({
    tag,
    attributes: attributes ?? {},
    children: children.filter(Boolean),
  });
  const source = readFileSync(fromRoot('node_modules/@letele/playing-cards/dist/index.esm.js'), 'utf8');
  const module = { exports: {} };
  const require = (name: string): unknown => (name === 'react' ? { createElement } : Object.assign);
  compileFunction(transformSync(source, { format: 'cjs' }).code, ['module', 'require'])(module, require);
  return module.exports;
}

function courtOf(card: SvgNode) {
  const definitions = card.children.find(({ tag }) => tag === 'defs')!.children;
  const symbolOf = (use: SvgNode): SvgNode =>
    definitions.find(({ attributes }) => `#${attributes.id}` === use.attributes.xlinkHref)!;

  /** A path, or a small suit that decorates a robe. */
  function layerOf(node: SvgNode) {
    const isSuit = node.tag === 'use';
    const { d, fill, stroke, strokeWidth } = {
      ...node.attributes,
      ...(isSuit && symbolOf(node).children[0].attributes),
    };
    const { width, x = 0, y = 0, transform = '' } = node.attributes;
    const path = svgpath(d);
    if (isSuit)
      path
        .translate(SUIT_UNITS / 2, SUIT_UNITS / 2)
        .scale(Number(width) / SUIT_UNITS)
        .translate(Number(x), Number(y));
    const isLine = fill === 'none';
    const colour = COLOUR_NAMES[isLine ? stroke : (fill ?? '#000')];
    if (!colour) throw new Error(`A traditional court has a colour that is not known: ${fill}, ${stroke}`);
    // A whole unit is a twentieth of a pixel on a large card.
    const rounded = path.transform(transform).abs().round(0).rel().toString();
    return { path: rounded, colour, lineWidth: isLine ? Number(strokeWidth ?? 1) : undefined };
  }

  const upright = card.children.filter(({ tag, attributes }) => tag === 'use' && !attributes.transform);
  const figure = upright.filter((use) => Number(use.attributes.width) === FRAME.width);
  const pip = upright.filter((use) => !figure.includes(use) && use.attributes.width).at(-1)!.attributes;
  const pipCentre = {
    x: Math.round(((Number(pip.x) + Number(pip.width) / 2 - FRAME.x) / FRAME.width) * SIZE.width),
    y: Math.round(((Number(pip.y) + Number(pip.height) / 2 - FRAME.y) / FRAME.height) * SIZE.height),
  };
  return { layers: figure.flatMap((use) => symbolOf(use).children.map(layerOf)), pipCentre };
}

export function traditionalCourts(): GeneratedModule {
  const components = loadComponents();
  const courts = SUITS.flatMap((suit) =>
    ['K', 'Q', 'J'].map((rank) => [rank + suit, courtOf(components[suit + rank.toLowerCase()]({}))]),
  );
  const code = `export const COURT_SIZE = ${JSON.stringify(SIZE)};
export const TRADITIONAL_COURTS = ${JSON.stringify(Object.fromEntries(courts))};
`;
  return { code, declarations: DECLARATIONS };
}
