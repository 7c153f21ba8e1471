// `npm run puzzles` writes src/puzzles/set.json. It notes each game in a file, so it can be stopped and run again.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { loadEngine } from '../../src/engine/load.js';
import { formatPuzzle, parsePuzzle } from '../../src/puzzles/format.js';
import { fromRoot } from '../build/bundle.js';
import { puzzlesIn } from './find.js';

const RECORD = fromRoot('build/puzzles.txt');
/** Far from the deals that hints are measured on, and from any day's. */
const FIRST_DEAL = 900_001;
const WANTED = { 1: 250, 2: 400, 4: 450 };

const recorded = existsSync(RECORD) ? readFileSync(RECORD, 'utf8').trim().split('\n') : [];
const games = new Map<string, string[]>(recorded.map((line) => JSON.parse(line)));
const engine = await loadEngine();
const lines: string[] = [];

for (const [suits, wanted] of Object.entries(WANTED)) {
  const found: string[] = [];
  for (let deal = FIRST_DEAL; found.length < wanted; deal++) {
    const name = `${suits} ${deal}`;
    if (!games.has(name)) {
      games.set(name, (await puzzlesIn(engine, Number(suits), deal)).map(formatPuzzle));
      appendFileSync(RECORD, `${JSON.stringify([name, games.get(name)])}\n`);
    }
    found.push(...games.get(name)!);
  }
  lines.push(...found.slice(0, wanted));
}
engine.dispose();

const rated = lines.map((line) => ({ line, rating: parsePuzzle(line).rating })).sort((a, b) => a.rating - b.rating);
writeFileSync(
  fromRoot('src/puzzles/set.json'),
  `${JSON.stringify(
    rated.map(({ line }) => line),
    null,
    2,
  )}\n`,
);
console.log(`${lines.length} puzzles, rated ${rated[0].rating} to ${rated.at(-1)!.rating}`);
