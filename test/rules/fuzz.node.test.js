// Feeds the parsers damaged and oversized text. Each must give a result or a SpiderError, and do so at once.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  formatPosition,
  formatVisiblePosition,
  opening,
  parsePosition,
  parseVisiblePosition,
  replay,
  SpiderError,
} from '../../src/engine.ts';
import { readData } from '../../src/storage/data.ts';
import { linkCode, readLink } from '../../src/storage/link.ts';

const fixture = (name) => readFileSync(new URL(`../storage/fixtures/${name}`, import.meta.url), 'utf8');
const POSITION = formatPosition(opening({ suits: 4, deal: 1 }));
const withPosition = (position) =>
  JSON.stringify({ ...JSON.parse(fixture('custom-game-v1.json')), position, moves: '', cursor: 0 });

const PARSERS = {
  'position text': { parse: parsePosition, samples: [POSITION, POSITION.replaceAll('\n', ' / ')] },
  'position text with unknown cards': {
    parse: parseVisiblePosition,
    samples: [formatVisiblePosition(opening({ suits: 2, deal: 1 }))],
  },
  'a saved game': { parse: replay, samples: [fixture('game-v1.json'), fixture('custom-game-v1.json')] },
  'the position in a saved game': { parse: (text) => replay(withPosition(text)), samples: [POSITION] },
  'a link': { parse: (text) => readLink(linkCode(text) ?? ''), samples: fixture('links-v1.txt').trim().split('\n') },
  'exported data': { parse: readData, samples: [fixture('data-v1.json'), fixture('data-v2.json')] },
};

const PIECES = [
  ...'\r\n\t /|-_,.#:"\\{}[]019dA♠\ufe0f\0',
  'AS ',
  'stock:',
  '?? ',
  'suits: ',
  '\r ',
  '-/',
  '131 ',
  'null',
  '1e99',
  '-1',
];

/** This much text takes milliseconds to read in linear time, and over ten seconds in quadratic time. */
const FLOOD_LENGTH = 150_000;
/** Of processor time, which other work on the machine hardly changes. */
const MAX_MS = 2000;

function parseOrRefuse(parse, text) {
  const before = process.cpuUsage();
  try {
    parse(text);
  } catch (error) {
    if (!(error instanceof SpiderError)) throw error;
  }
  assert.ok(process.cpuUsage(before).user / 1000 < MAX_MS, 'it took too long');
}

const splice = (text, { at, cut = 0, piece }) =>
  text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);

const places = fc.noBias(fc.nat());

for (const [name, { parse, samples }] of Object.entries(PARSERS)) {
  test(`${name} with random damage is read or refused`, () => {
    for (const sample of samples) parse(sample);
    const edit = fc.record({ at: places, cut: fc.nat(6), piece: fc.constantFrom('', ...PIECES) });
    const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
    const check = (sample, changes) => parseOrRefuse(parse, changes.reduce(splice, sample));
    fc.assert(fc.property(fc.constantFrom(...samples), edits, check), { seed: 1, numRuns: 300 });
  });

  test(`${name} with a flood of any one piece is read or refused at once`, () => {
    const spots = fc.sample(places, { seed: 1, numRuns: PIECES.length * samples.length });
    for (const piece of PIECES) {
      const flood = piece.repeat(FLOOD_LENGTH / piece.length);
      for (const sample of samples) parseOrRefuse(parse, splice(sample, { at: spots.pop(), piece: flood }));
      parseOrRefuse(parse, `AS${flood}KS`);
    }
  });
}
