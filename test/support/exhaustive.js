// A search of every position that can be reached, with no pruning. It has its own statement of the rules, on strings,
// which makes it ten times as quick as brute-force.js and lets it check proofs that are large enough to matter.

import { rankOf, suitOf, SUITS } from '../../src/rules/cards.ts';

/** A card is one character, whose code is its rank, plus 16 for each suit before its own, plus this if face down. */
const DOWN = 64;
const codeOf = (card) => 16 * SUITS.indexOf(suitOf(card)) + rankOf(card);
const pileOf = (cards, extra = 0) => String.fromCharCode(...cards.map((card) => codeOf(card) + extra));
const fromTop = (pile, count) => pile.charCodeAt(pile.length - count);

function runLength(pile) {
  let length = Math.min(pile.length, 1);
  while (fromTop(pile, length + 1) === fromTop(pile, length) + 1) length++;
  return length;
}

/** Sends a finished run home, and turns the top card up. */
function tidy(pile) {
  if (runLength(pile) === 13) pile = pile.slice(0, -13);
  return fromTop(pile, 1) >= DOWN ? pile.slice(0, -1) + String.fromCharCode(fromTop(pile, 1) - DOWN) : pile;
}

function* childrenOf({ piles, stock }, relaxed) {
  if (stock && (relaxed || piles.every(Boolean)))
    yield { piles: piles.map((pile, index) => tidy(pile + stock[index])), stock: stock.slice(10) };
  for (const [from, source] of piles.entries()) {
    for (let count = runLength(source); count > 0; count--) {
      for (const [to, target] of piles.entries()) {
        if (to === from || (target && fromTop(target, 1) % 16 !== (fromTop(source, count) % 16) + 1)) continue;
        const moved = piles.with(from, tidy(source.slice(0, -count)));
        moved[to] = tidy(target + source.slice(-count));
        yield { piles: moved, stock };
      }
    }
  }
}

/** With no stock, the order of the columns cannot matter. */
const keyOf = ({ piles, stock }) => stock.length + (stock ? piles : piles.toSorted()).join('\0');

/** `{ canWin, positions }`, where `canWin` is undefined if it takes more than `maxPositions` to tell. */
export function searchExhaustively({ columns, stock }, { relaxed = false, maxPositions }) {
  const start = { piles: columns.map(({ down, up }) => pileOf(down, DOWN) + pileOf(up)), stock: pileOf(stock) };
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  while (waiting.length > 0) {
    if (seen.size > maxPositions) return { canWin: undefined, positions: seen.size };
    const position = waiting.pop();
    if (!position.stock && !position.piles.some(Boolean)) return { canWin: true, positions: seen.size };
    for (const child of childrenOf(position, relaxed)) {
      if (seen.size < seen.add(keyOf(child)).size) waiting.push(child);
    }
  }
  return { canWin: false, positions: seen.size };
}
