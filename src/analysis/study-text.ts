// A position or a deal, with moves and comments, as plain text. docs/analysis.md describes it.

import { rankOf, topRunLength, type Card } from '../rules/cards.js';
import { deckOf, USUAL_SUITS } from '../rules/deck.js';
import { describe, isIntegerIn, SpiderError } from '../rules/errors.js';
import { play } from '../rules/moves.js';
import { MAX_DEAL, opening } from '../rules/opening.js';
import { formatPartialPosition, parsePartialPosition, type PartialPosition } from '../rules/partial.js';
import { COLUMN_COUNT, type Move, type Position } from '../rules/position.js';
import { plainText, readCard } from '../rules/text-lines.js';
import { checkText } from '../rules/text.js';
import { AnalysedLine } from '../add-on/line.js';

const CODE = 'bad-study';
const MAX_MOVES = 2000;
const COMMENT = /(\{[^{}]*\})/;
/** Stands where a comment stood. No one can type it. */
const MARK = '\uffff';
const GAME = /"format": ?"spider-solitaire-|^\s*[^\s#]*#spider=/;
const MOVES_LABEL = /\bmoves *:/i;
const RULES = /\brules *: *(\w*)/i;
const DEAL = /\bdeal *: *([^\s/]*)/i;
const SUITS = /\bsuits *: *([^\s/]*)/i;
const CARD = '(?:10|[0-9ATJQK])[SHDC♠-♧]|[SHDC♠-♧](?:10|[0-9ATJQK])';
/** A line that begins with a move. */
const STRAY_MOVE = new RegExp(`^ *(?:\\d+\\. *)?(?:(?:${CARD}) )?\\d\\d?-\\d\\d?(?![\\w♠-♧-])`, 'imu');
/** A comment, a move's number, a deal, a move such as `6H 3-7`, or anything else. */
const TOKEN = new RegExp(
  `${MARK}|\\d{1,4}[.)]|(deal\\b)|(?:(${CARD}) +)?(\\d\\d?) *(?:->|[->→]|to) *(\\d\\d?)(?!\\w)|([^\\s,/${MARK}]+)`,
  'giu',
);

function throwAtLine(number: number, cause: string): never {
  throw new SpiderError(CODE, `line ${number}: ${cause}`);
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;
const lineBreaksOf = (text: string): string => text.replace(/[^\r\n]/g, '');

/** Takes the comments out as they were written, and makes the rest plain. Every line keeps its number. */
function splitComments(given: string): { text: string; comments: string[] } {
  const parts = given.replaceAll(MARK, '').split(COMMENT);
  const comments = parts.filter((_, index) => index % 2).map((part) => part.slice(1, -1).replace(/\s+/g, ' ').trim());
  const text = plainText(parts.map((part, index) => (index % 2 ? MARK + lineBreaksOf(part) : part)).join(''));
  const stray = text.search(/[{}]/);
  if (stray >= 0) throwAtLine(lineAt(text, stray), 'a comment stands between { and }, and has no brace inside');
  return { text, comments };
}

function readDeal(head: string, number: string): PartialPosition {
  const at = (pattern: RegExp): number => lineAt(head, Math.max(0, head.search(pattern)));
  const [deal, suits] = [Number(number), Number(SUITS.exec(head)?.[1])];
  if (!isIntegerIn(deal, 1, MAX_DEAL))
    throwAtLine(at(DEAL), `"deal:" takes a number from 1 to ${MAX_DEAL}, not ${describe(number)}`);
  if (!isIntegerIn(suits, 1, 4)) throwAtLine(at(SUITS), 'a deal needs its number of suits, such as "suits: 2"');
  const { columns, stock } = opening({ suits, deal });
  return { columns, stock, deck: deckOf(USUAL_SUITS[suits - 1]), home: [] };
}

/** What stands before the moves, as a line with none. */
function readStart(head: string): AnalysedLine {
  const bare = head.replace(/#.*/g, '');
  const rule = RULES.exec(bare);
  if (rule && !/^(relaxed|standard)$/i.test(rule[1]))
    throwAtLine(lineAt(bare, rule.index), `"rules:" takes relaxed or standard, not ${describe(rule[1])}`);
  // A position may have its deal's number for a title.
  const deal = /\bstock *:|\|/i.test(bare) ? null : DEAL.exec(bare);
  const start = deal ? readDeal(bare, deal[1]) : parsePartialPosition(head.replace(RULES, ''));
  return new AnalysedLine(start, { relaxed: /relaxed/i.test(rule?.[1] ?? '') });
}

/** The move of the run that begins with `card`. Without a card, of as much of the column's run as fits. */
function readMove({ columns }: Position, card: Card | null, from: number, to: number): Move {
  if (![from, to].every((column) => columns[column])) throw new Error(`the columns are 1 to ${COLUMN_COUNT}`);
  const [{ up }, base] = [columns[from], columns[to].up.at(-1)];
  if (up.length === 0) throw new Error(`column ${from + 1} is empty`);
  if (card && !up.includes(card)) throw new Error(`there is no ${card} face up in column ${from + 1}`);
  const run = topRunLength(up);
  const fitting = base ? Math.max(1, rankOf(base) - rankOf(up.at(-1)!)) : run;
  return { type: 'move', from, to, count: card ? up.length - up.lastIndexOf(card) : Math.min(fitting, run) };
}

export const inTag = (text: string): string =>
  `<spider-study>\n${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}\n</spider-study>\n`;

/** A study may be pasted as it stands in an article. */
function outOfTag(text: string): string {
  const bare = text.replace(/^(\s*)<spider-study\b[^>\n]*>(.*)<\/spider-study>/is, '$1$2');
  return bare === text ? text : bare.replaceAll('&lt;', '<').replaceAll('&amp;', '&');
}

/** Reads a study. Throws with the line and the cause if it cannot. */
export function parseStudy(given: string): AnalysedLine {
  if (GAME.test(checkText(CODE, given)))
    throw new SpiderError(
      CODE,
      'this is a saved game or a link to one; open it in the game, and then Review and Analyse',
    );
  const { text, comments: unplaced } = splitComments(outOfTag(given));
  const label = MOVES_LABEL.exec(text.replace(/#.*/g, (comment) => ' '.repeat(comment.length)));
  const head = text.slice(0, label?.index);
  const stray = label ? -1 : head.search(STRAY_MOVE);
  if (stray >= 0) throwAtLine(lineAt(head, stray), 'the moves begin with "moves:"');
  const { start, rules, position: first } = readStart(head.replaceAll(MARK, ''));
  const comments = [unplaced.splice(0, head.split(MARK).length - 1).join(' ')];
  const moves: Move[] = [];
  /** Refuses the move with this index. */
  const refusals: ((cause: string) => never)[] = [];
  let position = first;
  const soundLine = (): AnalysedLine => {
    const line = new AnalysedLine(start, rules, moves, 0, comments);
    const [gap] = line.seek(moves.length).gaps;
    if (gap) refusals[line.moves.length]?.(`the card that came to column ${gap.column + 1} before it is unknown`);
    return line;
  };

  const rows = label ? text.slice(label.index + label[0].length).split('\n') : [];
  const firstRow = lineAt(text, head.length);
  rows.forEach((row, index) => {
    const [code] = row.split('#', 1);
    for (const [token, deal, card, from, to, other] of code.matchAll(TOKEN)) {
      const refuse = (cause: string): never => throwAtLine(firstRow + index, `${describe(token)}: ${cause}`);
      if (token === MARK) comments[moves.length] = `${comments[moves.length] ?? ''} ${unplaced.shift()}`.trim();
      if (!deal && !from && !other) continue;
      refusals.push(refuse);
      try {
        if (other) throw new Error('a move is written as 3-7, 6H 3-7 or deal, and a comment between { and }');
        if (moves.length === MAX_MOVES) throw new Error(`a study has at most ${MAX_MOVES} moves`);
        // The tenth column is 0 on a keyboard.
        const [source, target] = [from, to].map((column) => (Number(column) || COLUMN_COUNT) - 1);
        const move: Move = deal ? { type: 'deal' } : readMove(position, card ? readCard(card) : null, source, target);
        position = play(position, move, rules);
        moves.push(move);
      } catch (error) {
        // An earlier card that is unknown would be the true cause.
        soundLine();
        refuse((error as Error).message.replace('Illegal move: ', ''));
      }
    }
    unplaced.splice(0, row.slice(code.length).split(MARK).length - 1);
  });
  return soundLine();
}

/** A move as `6H 3-7`, with columns counted from 1. */
function formatMove({ columns }: Position, move: Move): string {
  return move.type === 'deal' ? 'deal' : `${columns[move.from].up.at(-move.count)} ${move.from + 1}-${move.to + 1}`;
}

/** Writes a line as the text that `parseStudy` reads, with every hidden card that is known. */
export function formatStudy({ start, rules, moves, positions, comments }: AnalysedLine): string {
  const comment = (index: number): string[] => (comments[index] ? [`{${comments[index]}}`] : []);
  const written = moves.map((move, index) =>
    [`${index + 1}.`, formatMove(positions[index], move), ...comment(index + 1)].join(' '),
  );
  return [
    ...comment(0),
    ...(rules.relaxed ? ['rules: relaxed'] : []),
    formatPartialPosition(start),
    ...(moves.length > 0 ? ['moves:', ...written] : []),
  ].join('\n');
}
