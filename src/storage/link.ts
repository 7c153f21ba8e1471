import { Game, type PlayedMove } from '../game/game.js';
import { rankOf, RANKS, SUITS, topRunLength } from '../rules/cards.js';
import { isLegal, play } from '../rules/moves.js';
import { parsePosition } from '../rules/notation.js';
import { sameMove, type Move, type Position } from '../rules/position.js';
import { checkVersion, throwBadRecord } from './record.js';
import { checkMoveCount } from './save.js';

/** Version 2 packs a custom position. A deal's link is still of version 1, which every release opens. */
const VERSION = 2;
const MARK = '#spider=';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_BITS = 6;
/** Version, suits and rules, deal or position, and for a whole game its moves and their number. */
const CODE = /^(\d+)\.([1-4])(r?)(f?)\.([\w-]+)(?:\.([\w-]*)\.(\d+))?$/;
/** What a code can end in. Anything after that is the punctuation of a sentence around the link. */
const CODE_END = /[\w-]/;
const DAMAGED = 'the link is cut short or damaged';

/** The legal moves in the order that links number them. Links outlive releases, so this order must never change. */
function choices(game: Game, position: Position): Move[] {
  const moves: Move[] = isLegal(position, { type: 'deal' }, game.facts.rules) ? [{ type: 'deal' }] : [];
  const topRanks = position.columns.map(({ up }) => (up.length > 0 ? rankOf(up.at(-1)!) : null));
  position.columns.forEach(({ up }, from) => {
    const runLength = topRunLength(up);
    for (let count = 1; count <= runLength; count++)
      topRanks.forEach((rank, to) => {
        if (rank === null || rank === topRanks[from]! + count) moves.push({ type: 'move', from, to, count });
      });
  });
  return moves;
}

const bitsToChoose = (moves: Move[]): number => Math.ceil(Math.log2(Math.max(moves.length, 2)));
const toBits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** Each move is its place among the legal ones, in as few bits as that takes: about four. */
function writeMoves(game: Game): string {
  const bits = game.moves.map((played, index) => {
    const moves = choices(game, game.positions[index]);
    const place = moves.findIndex((move) => sameMove(move, played));
    return toBits(place, bitsToChoose(moves));
  });
  return bits.join('').replace(/.{1,6}/g, (group) => DIGITS[parseInt(group.padEnd(DIGIT_BITS, '0'), 2)]);
}

function readMoves(start: Game, digits: string, count: number): PlayedMove[] {
  checkMoveCount(count);
  const bits = digits.replace(/./g, (digit) => toBits(DIGITS.indexOf(digit), DIGIT_BITS));
  const steps: PlayedMove[] = [];
  let { position } = start;
  let used = 0;
  while (steps.length < count) {
    const moves = choices(start, position);
    const move = moves[parseInt(bits.slice(used, (used += bitsToChoose(moves))), 2)] ?? throwBadRecord(DAMAGED);
    position = play(position, move, start.facts.rules);
    steps.push({ move, joined: false });
  }
  if (Math.ceil(used / DIGIT_BITS) !== digits.length) throwBadRecord(DAMAGED);
  return steps;
}

const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
/** Each place shifts its letter, so that equal cards and runs do not show. */
const shifted = (value: number, places: number): number => (value + places * (places + 7) * 11) % PACK.length;

/** The stock and then the columns, a letter for each card. `0` parts them, and `1` follows the face-down cards. */
function packPosition({ columns, stock }: Position): string {
  const items = [stock, ...columns.map(({ down, up }) => ['0', ...down, '1', ...up])].flat();
  return items.map((item, place) => (PACK.includes(item) ? DIGITS[shifted(PACK.indexOf(item), place)] : item)).join('');
}

/** Gives the text of version 1: cards as they are typed, with `-` for `0` and `_` for `1`. */
const unpackPosition = (packed: string): string =>
  packed.replace(
    /./g,
    (digit, place) =>
      '-_'[Number(digit)] ?? PACK.find((_, card) => DIGITS[shifted(card, place)] === digit) ?? throwBadRecord(DAMAGED),
  );

function readPosition(text: string): Position {
  const [stock, ...columns] = text.replace(/[^_-]{2}/g, '$& ').split('-');
  const lines = columns.map((column) => (column === '_' ? '-' : column.replace('_', '|')));
  return parsePosition(`${lines.join('\n')}\nstock: ${stock}`);
}

/** Links to a game's opening, and to the game as far as it has been played. Any route in `page`'s fragment stays. */
export function writeLinks(game: Game, page: string): { deal: string; game: string } {
  const { suits, deal, rules } = game.facts;
  const variant = `${suits}${rules.relaxed ? 'r' : ''}${rules.faceUp ? 'f' : ''}`;
  const code = deal ? `1.${variant}.${deal}` : `${VERSION}.${variant}.${packPosition(game.positions[0])}`;
  const link = page.split(MARK)[0].replace(/#(?![/!]).*/, '') + MARK + code;
  return { deal: link, game: game.canUndo ? `${link}.${writeMoves(game)}.${game.cursor}` : link };
}

/** The part of a link that names the game, or null if `text` is no such link. Mail may have wrapped it. */
export function linkCode(text: string): string | null {
  // After a route, some programs write the link's own `#` as an escape.
  const [page, code] = text
    .trim()
    .replace(/^([^#]*#[^#]*?)%23spider=/, `$1${MARK}`)
    .split(MARK, 2);
  if (code === undefined || /\s/.test(page)) return null;
  // A browser writes closing quotes and brackets in an address as escapes, such as %22.
  const characters = [...code.replace(/\s/g, '').replace(/%[\dA-F]{2}/gi, '%')];
  return characters.slice(0, characters.findLastIndex((character) => CODE_END.test(character)) + 1).join('');
}

export function readLink(code: string): Game {
  if (/^\d+\./.test(code)) checkVersion(parseInt(code), VERSION);
  const [, version, suits, relaxed, faceUp, start, digits, count] = CODE.exec(code) ?? throwBadRecord(DAMAGED);
  const rules = { relaxed: relaxed !== '', faceUp: faceUp !== '' };
  const game = /^\d+$/.test(start)
    ? Game.dealt(+suits, +start, rules)
    : Game.custom(readPosition(version === '1' ? start : unpackPosition(start)), rules.relaxed);
  const steps = count ? readMoves(game, digits, +count) : [];
  // Someone else's moves show cards that this player has not earned the sight of. They have not begun to play.
  return game.playAll(steps).with({ assisted: steps.length > 0, guest: steps.length > 0, started: false });
}
