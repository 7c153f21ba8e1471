import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as setups from '../../src/analysis/board/setup.ts';
import { AnalysedLine } from '../../src/add-on/line.ts';
import { linkCode, readLink, writeLink } from '../../src/analysis/link.ts';
import { sayIn, SENTENCES } from '../../src/analysis/sentences/index.ts';
import { formatStudy, inTag, parseStudy } from '../../src/analysis/study-text.ts';
import { isOffered } from '../../src/dealer/permissions.ts';
import { loadEngine, opening, play, visiblePosition } from '../../src/engine.ts';
import { addLanguage, Words } from '../../src/languages/words.ts';
import { withoutHiddenCards } from '../../src/rules/partial.ts';
import { LANGUAGE_TAGS } from '../../tools/build/languages.ts';
import { run } from '../support/positions.js';

const DEAL = opening({ suits: 2, deal: 41 });
const START = new AnalysedLine(withoutHiddenCards(DEAL), { relaxed: false });
const move = (from, to, count = 1) => ({ type: 'move', from, to, count });
const answer = (line, ...cards) => cards.reduce((named, card) => named.name(named.gaps[0].id, card), line);
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a whole game can be followed by naming each card as it comes', async () => {
  const engine = await loadEngine();
  const { moves } = await engine.solve(DEAL);
  engine.dispose();
  const faces = [...DEAL.columns.flatMap(({ down, up }) => [...down, ...up]), ...DEAL.stock];
  let [line, position, asked] = [START, DEAL, 0];
  for (const played of moves) {
    [line, position] = [line.play(played), play(position, played)];
    for (; line.gaps.length > 0; asked++) {
      const [{ id, column }] = line.gaps;
      assert.equal(line.board.columns[column].at(-1).card, null);
      assert.ok(line.candidates(id).includes(faces[id]));
      line = line.name(id, faces[id]);
    }
    for (const seen of [line, readLink(linkCode(writeLink(line, '')))])
      assert.deepEqual(visiblePosition(seen.position), visiblePosition(position));
  }
  assert.equal(position.completed, 8);
  assert.ok(asked < 94 && line.knowsEveryCard, 'the last card follows from the others');
  assert.deepEqual(line.seek(0).position, DEAL);
  assert.deepEqual(parseStudy(formatStudy(line)).moves, line.moves);
});

test('a card seen once is remembered after an undo and another move', () => {
  const seen = answer(START.play(move(2, 1)), 'QS');
  const again = answer(seen.seek(0).play(move(5, 7)), 'QH').play(move(2, 9));
  assert.deepEqual([again.gaps, again.position.columns[2].up], [[], ['QS']]);
  assert.equal(seen.seek(0).board.columns[2].at(-2).card, null);
});

test('no move follows an unknown card', () => {
  assert.equal(START.play(move(2, 1), move(5, 7)).moves.length, 1);
});

test('a stand-in in a dealt row finishes no run', () => {
  const columns = [run('K', '2', 'S'), ...Array(9).fill('-')];
  const line = parseStudy(`rules: relaxed\nsuits: S\n${columns.with(1, '?? ?? ?? | 5S').join('\n')}\nstock: 1 row`);
  const dealt = line.play({ type: 'deal' });
  assert.equal(dealt.gaps.length, 10);
  assert.deepEqual([answer(dealt, 'AS').board.home.length, answer(dealt, 'AS').gaps.length], [6, 9]);
  assert.equal(answer(dealt, 'AS', ...run('K', '5', 'S').split(' ')).board.home.length, 7);
});

test('a card can be corrected to any that is left and keeps the moves', () => {
  const line = answer(START.play(move(2, 1)), 'QS');
  const [three, queen] = [1, 2].map((column) => line.board.columns[column].at(-1).id);
  assert.deepEqual(line.candidates(three), ['3H', '3S']);
  assert.equal(line.candidates(queen).length, 26);
  assert.deepEqual(line.name(three, '3S').position.columns[1].up, ['4H', '3S']);
});

test('a setup offers only the cards that are left, and says what is wrong with it', () => {
  const enter = (setup, cards) => cards.split(' ').reduce(setups.enter, setup);
  const aces = enter(setups.newSetup(), 'AS AS AS AS');
  assert.ok(!setups.candidates(aces).includes('AS') && setups.candidates(setups.erase(aces)).includes('AS'));
  assert.deepEqual(setups.faultOf(aces), { code: 'bare', column: 4 });
  const whole = setups.withLayout(enter(aces, '2S 2S 2H 3H 4H 5H'), 'any');
  assert.equal(setups.faultOf(whole), null);
  assert.deepEqual(setups.faultOf({ ...whole, rows: 4 }), { code: 'count', count: 94, total: 104 });
  assert.deepEqual(setups.faultOf(setups.withSuit(whole, 'H', false)), { code: 'surplus', card: '2H' });
  assert.deepEqual(setups.faultOf(setups.withHome(whole, 'S', 1)), { code: 'surplus', card: 'AS' });
});

const STUDY = 'suits: 2\ndeal: 41\nmoves:\n{First.}\n1. 3H 3-2 {Second; "quoted" # 1.}\n2. QS 3-9\n3. deal';
const SPELLINGS = {
  'no numbers or cards': STUDY.replace(/\d\. (\w\w )?/g, ''),
  'one line': STUDY.replaceAll('\n', ' '),
  'typeset dashes and arrows': STUDY.replace('3-2', '3–2').replace('3-9', '3 → 9'),
  'suit symbols and words': STUDY.replace('3H 3-2', '3♥️ 3 to 2').replace('QS', 'q♠'),
  'CRLF, indentation and capitals': STUDY.replace('moves', 'Moves').replaceAll('\n', '\r\n    '),
  'a comment before the deal': `{First.}\n${STUDY.replace('{First.}', '# the moves: {none}')}`,
};

for (const [name, text] of Object.entries(SPELLINGS))
  test(`a study may be written with ${name}`, () => {
    const { moves, comments } = parseStudy(text);
    assert.deepEqual(moves, [move(2, 1), move(2, 8), { type: 'deal' }]);
    assert.deepEqual(comments, ['First.', 'Second; "quoted" # 1.']);
  });

test('a card says how much of a run goes to an empty column', () => {
  const text = `${[run('K', '5', 'S'), ...Array(8).fill('-'), run('4', 'A', 'S')].join('\n')}\nmoves: `;
  assert.deepEqual(
    ['1-2', '6S 1-2', '0-1'].map((written) => parseStudy(text + written).moves[0].count),
    [9, 2, 4],
  );
});

const FAULTS = [
  [readFileSync(new URL('../storage/fixtures/game-v1.json', import.meta.url), 'utf8'), /is a saved game/],
  ['https://example.com/#spider=1.4.1', /or a link to one/],
  [STUDY.replace('3-9', '3-8'), /^line 6: "QS 3-8": a card goes on the next higher rank/],
  [STUDY.replace('QS', 'QH'), /^line 6: "QH 3-9": there is no QH face up in column 3/],
  [STUDY.replace('3-9', '3-11'), /^line 6: .*the columns are 1 to 10/],
  [STUDY.replace('{First.}', '{Fi\nrst.}').replace('3. deal', 'then'), /^line 8: "then": a move is written as/],
  [STUDY.replace('First.}', 'First.'), /^line 4: a comment stands between/],
  [STUDY.replace('moves:', ''), /^line 5: the moves begin with "moves:"/],
  [STUDY.replace('41', 'x'), /^line 2: "deal:" takes a number/],
  [STUDY.replace('suits: 2', ''), /needs its number of suits/],
  [`rules: lax\n${STUDY}`, /^line 1: "rules:" takes relaxed or standard/],
  [`${formatStudy(START)}\nmoves:\n3-2\n6-8`, /^line 15: "6-8": the card that came to column 3 before it is unknown/],
  [`${formatStudy(START)}\nmoves:\n3-2\nQS 3-9`, /^line 15: .* is unknown/],
  [`{A\ncomment}\n${formatStudy(START).replace('4H', '4X')}`, /^line 5: "4X" is not a card/],
  [`${formatStudy(START)}\n1. 3H 3-2`, /the moves begin with "moves:"/],
  [`suits: 2 deal: 41 moves: 3-2 ${'2-10 10-2 '.repeat(50_000)}`, /at most 2000 moves/],
];

for (const [text, message] of FAULTS)
  test(`a study is refused: ${message.source}`, () => assert.throws(() => parseStudy(text), { message }));

test('a link of version 1 opens, also at the end of a sentence, and one that is cut short is refused', () => {
  const link = fixture('link-v1.txt').trim();
  assert.equal(writeLink(START, 'https://example.com/analysis/'), link);
  assert.deepEqual(readLink(linkCode(`See (${link}).`)).start, START.start);
  for (let cut = 1; cut < 60; cut++) assert.throws(() => readLink(linkCode(link).slice(0, -cut)), /cut short/);
  assert.throws(() => readLink('2.SH'), /newer release/);
});

test('analysis is offered wherever fair hints are, unless the table is locked', () => {
  const tables = [{ assist: 'full' }, { assist: 'hints' }, { assist: 'none' }, { assist: 'full', locked: true }];
  assert.deepEqual(
    tables.map((options) => isOffered(options, 'analyse')),
    [true, true, false, false],
  );
});

test('every language has every sentence, with the blanks of the English', () => {
  const blanks = (sentences) => Object.entries(sentences).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const tag of LANGUAGE_TAGS) assert.deepEqual(blanks(SENTENCES[tag]), blanks(SENTENCES.en), tag);
});

test('addLanguage rewords a sentence, in that language alone', () => {
  addLanguage('de', {});
  addLanguage('en', { 'analysis.analyse': 'Analyze' });
  addLanguage('it', { 'analysis.bare': 'La colonna {column} non ha carte scoperte' });
  const [en, de, it] = ['en-US', 'de', 'it'].map((tag) => sayIn(new Words(tag)));
  assert.deepEqual([en('analyse'), en('text'), de('analyse'), it('text')], ['Analyze', 'Text', 'Analysieren', 'Text']);
  assert.equal(it('bare', { column: 3 }), 'La colonna 3 non ha carte scoperte');
});

test('a study opens as it is written for an article', () => {
  const line = parseStudy('deal: 1\nsuits: 2\nmoves: deal {a < b &lt; c}');
  assert.equal(formatStudy(parseStudy(inTag(formatStudy(line)))), formatStudy(line));
});
