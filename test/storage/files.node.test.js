import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, MAX_MOVES } from '../../src/game/game.js';
import { legalMoves } from '../../src/rules/moves.js';
import { parsePosition } from '../../src/rules/notation.js';
import { readData } from '../../src/storage/data.js';
import { linkCode, readLink, writeLinks } from '../../src/storage/link.js';
import { readSave, replay, writeSave } from '../../src/storage/save.js';
import { move, pick, seededRandom, SHUTTLE, shuttleMove, STANDARD } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const SAVE = fixture('game-v1.json');
const [DEAL_LINK, GAME_LINK, CUSTOM_LINK] = fixture('links-v1.txt').split('\n');
const edited = (changes) => JSON.stringify({ ...JSON.parse(SAVE), ...changes });
const openLink = (link) => readLink(linkCode(link));

function* randomGames() {
  const random = seededRandom(3);
  const games = [1, 2, 3, 4].map((suits) =>
    Game.dealt(suits, suits ** 15, { relaxed: suits > 2, faceUp: suits === 2 }),
  );
  for (let game of [...games, Game.custom(parsePosition(ENDGAME), true)]) {
    for (let step = 0; step < 200; step++) {
      const moves = legalMoves(game.position, game.facts.rules);
      if (game.canUndo && (moves.length === 0 || random() < 0.2)) game = game.undo();
      else game = game.play(pick(random, moves), game.canUndo && random() < 0.1);
    }
    yield game.undo();
  }
}

test('a version 1 save replays to its result', () => {
  const { position, ...result } = replay(SAVE);
  const game = { id: 'fixturegame', suits: 4, deal: 1, rules: STANDARD };
  assert.deepEqual(result, {
    game,
    won: true,
    score: 1102,
    moveCount: 201,
    undoCount: 1,
    hintCount: 0,
    assisted: false,
  });
  assert.equal(position.completed, 8);
});

test('a version 1 save of a custom position replays by its own scoring', () => {
  const { game, position, won, score } = replay(fixture('custom-game-v1.json'));
  assert.deepEqual([game.deal, game.rules.relaxed, won, score], [null, true, false, 94]);
  assert.deepEqual(position.columns[2].up, ['AS']);
});

test('a save holds the whole game, with what can be redone', () => {
  for (const random of randomGames()) {
    const game = random.with({ elapsedMs: 1234, assisted: true, coached: true });
    assert.deepEqual(readSave(writeSave(game, 'windows')), game);
  }
});

test('a save survives an editor or a mail program', () => {
  const wrapped = SAVE.replace(/(.{60,72}) /g, '$1\r\n');
  for (const text of [
    `\ufeff${SAVE.replaceAll('\n', '\r\n')}`,
    wrapped,
    `Hi,\n${SAVE}-- \nSent from my phone`,
    SAVE.replaceAll(' ', '\u00a0'),
  ])
    assert.deepEqual(replay(text), replay(SAVE));
});

const BAD_SAVES = [
  [SAVE.slice(0, 300), 'bad-record', /cut short or damaged/],
  ['{}', 'bad-record', /format must be "spider-solitaire-game"/],
  [fixture('data-v1.json'), 'bad-record', /format must be/],
  [null, 'bad-record', /text must be a string, not null/],
  [edited({ version: 2 }), 'newer-version', /version 2 comes from a newer release/],
  [edited({ version: '1' }), 'bad-record', /version must be 1, not "1"/],
  [edited({ deal: 2 }), 'bad-record', /move \d+: Illegal move/],
  [edited({ deal: undefined }), 'bad-record', /deal must be a whole number/],
  [edited({ suits: 5 }), 'bad-record', /suits must be a whole number from 1 to 4, not 5/],
  [edited({ moves: 'd x' }), 'bad-record', /move 2 is unreadable: "x"/],
  [edited({ moves: [] }), 'bad-record', /moves must be a string/],
  [edited({ cursor: 202 }), 'bad-record', /cursor must be a whole number from 0 to 201/],
  [edited({ actions: 0 }), 'bad-record', /actions must be a whole number of at least 197/],
  [edited({ elapsedMs: -1 }), 'bad-record', /elapsedMs must be/],
  [edited({ id: '<b>' }), 'bad-record', /id must be/],
  [edited({ assisted: 'no' }), 'bad-record', /assisted must be true or false/],
  [edited({ scoring: 'vegas' }), 'bad-record', /scoring is unknown/],
  [edited({ moves: 'd '.repeat(MAX_MOVES + 1) }), 'too-large', /limit of 20000 moves/],
  [SAVE + ' '.repeat(1_000_000), 'too-large', /limit of 1 MB/],
];

for (const [text, code, message] of BAD_SAVES)
  test(`a save is refused: ${message.source}`, () => assert.throws(() => replay(text), { code, message }));

test('a claim of a win counts for nothing without the moves', () => {
  assert.equal(replay(edited({ cursor: 200 })).won, false);
});

test('the longest game allowed fits in a save and in a link', () => {
  const steps = Array.from({ length: MAX_MOVES }, (_, index) => ({ move: shuttleMove(index), joined: index > 0 }));
  const game = Game.custom(parsePosition(SHUTTLE), false).playAll(steps);
  assert.equal(replay(writeSave(game, 'none')).moveCount, MAX_MOVES);
  assert.equal(openLink(writeLinks(game, '').game).cursor, MAX_MOVES);
});

test('version 1 links open their deal, game and position', () => {
  assert.deepEqual(openLink(DEAL_LINK).positions, readSave(SAVE).positions.slice(0, 1));
  assert.deepEqual(openLink(GAME_LINK).moves, readSave(SAVE).moves);
  assert.deepEqual(openLink(CUSTOM_LINK).moves, [move(1, 2)]);
});

test('a link takes less than a character a move, and replaces any fragment of its page', () => {
  const links = writeLinks(readSave(SAVE), 'https://example.com/play#top');
  assert.deepEqual(links, { deal: DEAL_LINK, game: GAME_LINK });
  assert.ok(linkCode(links.game).length < 201);
});

test('a link keeps its page’s route, and opens even if its own mark has been escaped', () => {
  const { deal } = writeLinks(readSave(SAVE), 'https://example.com/#/games/spider#spider=1.1.7');
  assert.equal(deal, 'https://example.com/#/games/spider#spider=1.4.1');
  assert.equal(linkCode(deal.replace('#spider', '%23spider')), '1.4.1');
});

test('a custom position is packed in its link, so that no card can be read there', () => {
  const game = readSave(fixture('custom-game-v1.json'));
  const link = fixture('link-v2.txt').trim();
  assert.equal(writeLinks(game, 'https://example.com/play').game, link);
  assert.deepEqual(openLink(link).positions, game.course);
  assert.doesNotMatch(link, /([2-9ATJQK][SHDC]){2}/);
  assert.throws(() => readLink('2.1.A_B'), /damaged/);
});

test('a link holds the rules and the moves played', () => {
  for (const game of randomGames()) {
    const opened = openLink(writeLinks(game, 'https://example.com/').game.replace(/.{76}/g, '$&\r\n'));
    assert.deepEqual({ ...opened.facts, id: '' }, { ...game.facts, id: '' });
    assert.deepEqual(opened.positions, game.positions.slice(0, game.cursor + 1));
  }
});

test('a link that is cut short anywhere in its moves is refused', () => {
  for (let length = DEAL_LINK.length + 2; length < GAME_LINK.length; length++)
    assert.throws(() => openLink(GAME_LINK.slice(0, length)), /cut short or damaged/);
});

test('a link is read without the punctuation of a sentence around it', () => {
  for (const link of [DEAL_LINK, GAME_LINK, CUSTOM_LINK])
    for (const end of ['.', ',', '!', ').', '?!', '»', '…', '%22', '%E3%80%82'])
      assert.equal(linkCode(link + end), linkCode(link));
});

test('a bad link is refused with its cause', () => {
  assert.throws(() => readLink('3.4.1'), { code: 'newer-version' });
  assert.throws(() => readLink('1.4.0'), /deal must be/);
  assert.throws(() => readLink('1.5.1'), /damaged/);
  assert.throws(() => readLink('1.4.1.AAAA.20001'), { code: 'too-large' });
  assert.throws(() => readLink('1.4.junk'), { code: 'bad-position' });
});

test('version 1 exported data holds settings and statistics', () => {
  const data = readData(fixture('data-v1.json'));
  const { statistics } = data.baseline.totals;
  assert.deepEqual(data.settings.settings, { suits: 2, theme: 'wine', sound: true });
  assert.deepEqual([statistics[4].won, statistics[4].bestTimeMs, statistics[1].bestScore], [1, 754_000, null]);
});

test('exported data with a bad count is refused', () => {
  const data = fixture('data-v1.json');
  assert.throws(() => readData(data.replace('"won": 1', '"won": -1')), /won must be a whole number/);
});

test('the samples in the manual are sound', () => {
  const blocks = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8').split(/^```\w*$/m);
  assert.equal(parsePosition(blocks.find((block) => block.includes('\nstock: '))).completed, 6);
  assert.equal(replay(blocks.find((block) => block.includes('"format"'))).score, 498);
});
