import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { TRADITIONAL_COURTS } from '../../build/traditional-courts.js';
import { COURTS } from '../../src/view/decks/art/courts.ts';
import { pipField, pipsOf } from '../../src/view/decks/pips.ts';

describe('the art', () => {
  it('has as many pips as the rank, and none touches another', () => {
    for (const cardHeight of [140, 172])
      for (let rank = 1; rank <= 10; rank++) {
        const pips = pipsOf(rank, pipField(cardHeight));
        assert.equal(pips.length, rank);
        for (const [index, a] of pips.entries())
          for (const b of pips.slice(index + 1))
            assert.ok(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) >= a.size + 2, `on a ${rank}`);
      }
  });

  for (const [name, courts] of Object.entries({ standard: COURTS, traditional: TRADITIONAL_COURTS }))
    it(`has twelve ${name} courts that differ in their shapes`, () => {
      const shapes = Object.values(courts).map(({ layers }) => layers.map((layer) => layer.path ?? layer[1]).join());
      assert.equal(new Set(shapes).size, 12);
      assert.doesNotMatch(shapes.join(), /NaN|undefined/);
    });
});
