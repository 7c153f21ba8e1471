// The built files, against the oldest browsers that the manual claims.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { unsupported } from '../support/compatibility.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const rows = read('docs/embedding.md').matchAll(/^\| (Chrome|Firefox|Safari)[\w ]*\| ([\d.]+)/gm);
const CLAIMED = Object.fromEntries([...rows].map(([, name, version]) => [name.toLowerCase(), Number(version)]));

/** What some claimed browser lacks, and why the game works without it. */
const OPTIONAL = {
  '-webkit-tap-highlight-color': 'It turns off something that only those browsers have.',
  '-webkit-touch-callout': 'The same.',
  'user-select': 'The prefixed property stands beside it.',
  'print-color-adjust': 'The same.',
  'mask-image': 'The same.',
  ':-webkit-slider-thumb': 'Each browser reads the rule with its own prefix.',
  ':-moz-range-thumb': 'The same.',
  'content-visibility': 'It only saves work on what cannot be seen.',
  'forced-color-adjust': 'Safari has no forced colours.',
  'text-wrap': 'Lines break as usual.',
  'text-wrap: balance': 'The same.',
  'scrollbar-color': 'A scroll bar keeps its usual colours.',
  'field-sizing': 'The field keeps its usual height, and scrolls.',
  '.getWeekInfo()': 'It is called only where it exists.',
  '.dispose()': 'It is a method of our own engine.',
  'tan()': 'Chrome before 111 prints a wide table without scaling it down.',
  'atan2()': 'The same.',
};

describe('the oldest browsers that are claimed', () => {
  for (const file of [
    'spider-solitaire.js',
    'spider-solitaire.worker.js',
    'frame.js',
    'analysis.js',
    'learn.js',
    'decks/traditional.js',
  ])
    it(`have all that ${file} needs`, () => {
      const needed = unsupported(read(`dist/${file}`), CLAIMED).filter((name) => !(name.split(': ')[0] in OPTIONAL));
      assert.deepEqual(needed, []);
    });

  it('would be found to lack newer CSS and JavaScript', () => {
    const script =
      'css`a{color:color-mix(in srgb,red,blue);top:1rex}a:has(b){top:0}`; [].toSorted(); Object.groupBy();';
    assert.deepEqual(Object.keys(CLAIMED), ['chrome', 'firefox', 'safari']);
    assert.deepEqual(unsupported(script, CLAIMED), ['.groupBy()', '.toSorted()', ':has', 'color-mix()', 'rex']);
  });
});
