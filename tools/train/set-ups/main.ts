// Trains the correction of `chance` for typed-in positions. docs/training.md explains the method.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { checkInteger } from '../../../src/rules/errors.js';
import { fromRoot } from '../../build/bundle.js';
import { fitLayers } from './fit.js';
import { playSetUp, type SetUpGame } from './games.js';

const WEIGHTS_FILE = fromRoot('src/engine/hints/set-ups/weights.ts');

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '12240' },
    // A file of games, a line each. A run that is stopped goes on from it.
    record: { type: 'string' },
    out: { type: 'string', default: WEIGHTS_FILE },
  },
});
const count = checkInteger('bad-option', '--games', Number(values.games), 1, 2 ** 24);
const lines = values.record && existsSync(values.record) ? readFileSync(values.record, 'utf8').split('\n') : [];
const games = lines.filter(Boolean).map((line): SetUpGame => JSON.parse(line));

while (games.length < count) {
  games.push(playSetUp(games.length));
  if (values.record) appendFileSync(values.record, `${JSON.stringify(games.at(-1))}\n`);
  if (games.length % 1000 === 0) console.log(`${games.length} of ${count} games`);
}

const layers = fitLayers(games.slice(0, count)).map((layer) =>
  layer.map((row) => row.map((weight) => Number(weight.toFixed(2)))),
);
const source = `// Written by \`npm run train:set-ups\`.\n\nexport const SET_UP_LAYERS: number[][][] = ${JSON.stringify(layers)};`;
writeFileSync(values.out, await format(source, { ...(await resolveConfig(WEIGHTS_FILE)), parser: 'typescript' }));
