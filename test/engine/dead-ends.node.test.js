// Plans and positions that can be proved lost without a peek.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, parsePosition } from '../../src/engine.ts';
import { pathOf } from '../../src/plans/plan.ts';
import { playAll } from '../../src/rules/moves.ts';
import { unseenCards, withUnseen } from '../support/unseen.js';

const engine = await loadEngine();
after(() => engine.dispose());

/** The solver wins it, in two million positions. The first way to a run that it finds ends stuck. */
const FAR_DEAD_END = `AD | 6D KH 8C AC 7S AC KS 2H 2D 5S 8H TH 4S QH 2C KD 2D 7H 9S AS
  KS 9C 6S 9H 7H TS 6C 8D JC 4H 3D JC QC 3C AS TH TS 6H 8H QD 5H
  6C 9D AH 9S 7C TD 7D 4C 8S JS QS 6D QS TC KC 5D 3C 2H 3D 5S 8S
  4D 5C 4C QD 2C 7D 8C 5D 6S 5C TD 9C 5H JH 2S 4D 7S KH 4S 3S 8D
  3S TC KC 2S 7C KD 4H AD JS QH AH 6H 3H 3H JD 9H JD 9D QC JH / - / - / - / - / -`;

/** One move sends a run home, and then none leads anywhere. */
const NEAR_DEAD_END = `AD | 6D KH 8C AC 7S AC KS QH JD
  KS 9C 6S 9H 7H TS 6C 8D JC 4H 3D JC QC JS TH 9D 8D
  6C 9D AH 9S 7C TD 7D 4C 8S JS QS 6D QS TC KC 5D 3C 2H 3D 5S 4S 3S 2D AD
  4D 5C 4C QD 2C 7D 8C 5D 6S 5C TD 9C 5H JH 2S AS
  3S TC KC 2S 7C KD QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH
  4D 3C 2C
  QC
  8H
  KD QD JD TS 9S 8S 7S 6H 5S 4S 3H 2D AS
  KH`;

test('a plan that ends stuck has next to no chance, and does not call the position lost', async () => {
  const fiveDown = NEAR_DEAD_END.replace('KS 9C 6S 9H', 'KS 9C 6S 9H |');
  for (const position of [FAR_DEAD_END, fiveDown].map((text) => parsePosition(text))) {
    const hints = await engine.hints(position);
    assert.ok(hints.length > 0);
    for (const { plan, chance } of hints) {
      assert.ok(await engine.isStuck(playAll(position, plan)));
      assert.ok(chance > 0 && chance < 0.0001, String(chance));
    }
    assert.deepEqual(await engine.hints(withUnseen(position, unseenCards(position).reverse())), hints);
  }
});

test('with one card face down, a position that the solver proves lost has no chance', async () => {
  const chances = (await engine.hints(parsePosition(NEAR_DEAD_END))).map(({ chance }) => chance);
  assert.deepEqual([...new Set(chances)], [0]);
});

test('with up to four face down, so has one that is lost however they lie', async () => {
  const twoDown = `2S JS | TH
    QD 9D KD 4C 2H AH 9S 4D AD 2D 3S KH 3H 7C 5H 5D 6D 5C AS QS JD 8C QH 5S 3D JC 9C KS 3C 6C 2C 6S KC 7S 7H TD 4S 6H 8H 9H 4H 8S JH AC 7D TC QC TS 8D
    - / - / - / - / - / - / - / -`;
  for (const text of [twoDown, NEAR_DEAD_END.replace('AD | 6D KH 8C', 'AD 6D KH 8C |')]) {
    const chances = (await engine.hints(parsePosition(text))).map(({ chance }) => chance);
    assert.deepEqual([...new Set(chances)], [0]);
  }
});

test('a position that is lost in one of two orders of its hidden cards has at most half a chance in both', async () => {
  const lost = parsePosition(`6H | JH / 7C | TS 8H 2H 6D 9C KH 4C JC 6S / 2D JS 2C AS QD / 5D 3C AH KC TC
    4S 9S 2S 6C QH / 5S 4D 7D 4H 8S / AD QC 9D 5C 3H / JD 9H 7H KS 8D / TH 3D QS TD 8C / 5H AC 3S 7S KD`);
  const won = withUnseen(lost, unseenCards(lost).reverse());
  assert.deepEqual([(await engine.solve(lost)).status, (await engine.solve(won)).status], ['unwinnable', 'solved']);
  const hints = await engine.hints(lost);
  assert.ok(hints[0].chance > 0 && hints[0].chance <= 0.5, String(hints[0].chance));
  assert.deepEqual(await engine.hints(won), hints);
});

test('halfway through a plan in a lost position, the other hints have no chance either', async () => {
  const position = parsePosition(`AD 6D KH 8C AC 7S AC KS QH JS / KS 9C 6S 9H 7H TS 6C 8D JC 4H 3D JC QC 3C 2C
    6C 9D AH 9S 7C TD 7D 4C 8S JS QS 6D QS TC KC 5D 3C 2H 3D 5S 4S 3S 2D AS
    4D 5C 4C QD 2C 7D 8C 5D 6S 5C TD 9C 5H JH 2S AS / 3S TC KC 2S 7C KD QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH
    4D / - / 8H / KD QD JD TS 9S 8S 7S 6H 5S 4S 3H 2D AD / KH QC JD TH 9D 8D`);
  const [{ plan }] = await engine.hints(position, { maxPositions: 5000 });
  const [path, others] = [pathOf(position, plan), []];
  for (let made = 1; made < plan.length; made++)
    others.push(...(await engine.hints(path[made], { history: path.slice(0, made) })).slice(1));
  assert.deepEqual([...new Set(others.map(({ chance }) => chance))], [0]);
});
