import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { boardAfter } from '../../src/game/board.ts';
import { mostOverlapped, overlap } from '../../src/input/geometry.ts';
import { RANKS } from '../../src/rules/cards.ts';
import { opening } from '../../src/rules/opening.ts';
import { fanBounds, layOut } from '../../src/view/board/layout.ts';
import { placeCards, placeColumn } from '../../src/view/board/placement.ts';

/** The felt that each screen leaves beside its toolbar, and the least of a covered card that must show on it. */
const SCREENS = [
  { name: 'an upright phone', width: 360, height: 562, readable: 14 },
  { name: 'a sideways phone', width: 576, height: 360, readable: 9 },
  { name: 'a large sideways phone', width: 780, height: 390, readable: 10 },
  { name: 'a tablet', width: 768, height: 970, readable: 20 },
  { name: 'a laptop', width: 1280, height: 672, readable: 16 },
  { name: 'a wide desktop', width: 2560, height: 1032, readable: 25 },
];
const SEEDED = { seed: 1, numRuns: 300 };
const anyLayout = fc
  .tuple(fc.integer({ min: 280, max: 3000 }), fc.integer({ min: 220, max: 2000 }), fc.constantFrom('left', 'right'))
  .map((values) => layOut(...values));

const column = (down, up) =>
  Array.from({ length: down + up }, (_, id) => ({ id, card: id < down ? null : `${RANKS[id % 13]}S` }));
const steps = (cards) => cards.slice(1).map((card, index) => card.y - cards[index].y);
const furniture = (layout) => [...layout.columns, fanBounds(layout.stock, layout), fanBounds(layout.home, layout)];

describe('the layout', () => {
  it('gives a 360 px phone 33 px cards with the large-index face', () => {
    assert.deepEqual([layOut(360, 562, 'right').cardWidth, layOut(360, 562, 'right').compact], [33, true]);
    assert.equal(layOut(1280, 672, 'right').compact, false);
  });

  it('keeps the columns, the stock and the home piles on the table and apart', () => {
    const property = fc.property(anyLayout, (layout) => {
      const boxes = furniture(layout);
      for (const [index, box] of boxes.entries()) {
        assert.ok(box.x >= 0 && box.x + box.width <= layout.width, `box ${index} is within the width`);
        assert.ok(box.y >= 0 && box.y + box.height <= layout.height + 0.01, `box ${index} is within the height`);
        for (const other of boxes.slice(index + 1)) assert.equal(overlap(box, other), 0);
      }
    });
    fc.assert(property, SEEDED);
  });

  for (const { name, width, height, readable } of SCREENS) {
    it(`puts the stock on either side of ${name}`, () => {
      assert.ok(layOut(width, height, 'left').stock.x < width / 4);
      assert.ok(layOut(width, height, 'right').stock.x > width * 0.7);
    });

    it(`shows the index of every card in a column of 30 on ${name}`, () => {
      const cards = placeColumn(column(0, 30), 0, layOut(width, height, 'right'));
      for (const [index, step] of steps(cards).entries()) {
        assert.ok(step >= readable, `${step} px of card ${index} shows`);
        assert.ok(cards[index].strip * 0.9 <= step + 1, 'the index is scaled to fit');
      }
    });
  }

  it('never lets a column leave the table, pressed or not', () => {
    const counts = [fc.nat(5), fc.integer({ min: 1, max: 90 }), fc.option(fc.nat(90))];
    const property = fc.property(anyLayout, ...counts, (layout, down, up, index) => {
      const cards = placeColumn(column(down, up), 3, layout, { pressed: index && { column: 3, index } });
      assert.ok(cards.at(-1).y + layout.cardHeight <= layout.height);
      assert.ok(steps(cards).every((step) => step >= 0));
    });
    fc.assert(property, SEEDED);
  });

  it('tightens face-down cards before face-up ones', () => {
    const layout = layOut(1280, 672, 'right');
    const [loose, tighter] = [5, 19].map((up) => steps(placeColumn(column(5, up), 0, layout)));
    assert.ok(tighter[0] < loose[0] - 2);
    assert.ok(Math.abs(tighter.at(-1) - loose.at(-1)) <= 1);
  });

  it('spreads a tight column around the pressed card', () => {
    const layout = layOut(576, 360, 'right');
    const pressed = steps(placeColumn(column(0, 40), 0, layout, { pressed: { column: 0, index: 20 } }));
    assert.ok(steps(placeColumn(column(0, 40), 0, layout))[20] < 9);
    assert.ok(pressed.slice(17, 24).every((step) => step >= 20));
  });

  it('keeps a column clear of a message at the foot of the table', () => {
    const layout = layOut(1280, 672, 'right');
    assert.ok(placeColumn(column(5, 25), 0, layout, { covered: 60 }).at(-1).y + layout.cardHeight <= 672 - 60);
  });

  it('shows one pile for each row in the stock, the next to be dealt on top', () => {
    const { stock } = placeCards(boardAfter([opening({ suits: 4, deal: 1 })], []), layOut(360, 562, 'right'));
    assert.equal(new Set(stock.map(({ x }) => x)).size, 5);
    assert.equal(Math.max(...stock.map(({ z }) => z)), stock[0].z);
  });

  it('drops a card on the allowed column that it overlaps most', () => {
    const { columns, cardWidth, cardHeight } = layOut(1280, 672, 'right');
    const card = { x: columns[2].x + cardWidth / 3, y: 300, width: cardWidth, height: cardHeight };
    assert.equal(mostOverlapped(card, columns, [3, 2]), 2);
    assert.equal(mostOverlapped(card, columns, [3, 7]), 3);
    assert.equal(mostOverlapped(card, columns, [7]), undefined);
  });
});
