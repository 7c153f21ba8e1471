import { createReadStream } from 'node:fs';
import type { Game } from '../game/game.js';
import { SpiderError } from '../rules/errors.js';
import { parsePosition, saysRelaxed } from '../rules/notation.js';
import { opening } from '../rules/opening.js';
import { parsePartialPosition, withStandIns } from '../rules/partial.js';
import type { Position } from '../rules/position.js';
import { checkSize, decodeText, MAX_TEXT_SIZE } from '../rules/text.js';
import { checkPosition } from '../rules/validate.js';
import { checkEitherPosition } from '../rules/visible.js';
import { claimsToBe } from '../storage/record.js';
import { readSave } from '../storage/save.js';
import { USAGE_ERROR, type Source } from './arguments.js';

/** No text has these control characters. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\0-\x08\x0e-\x19]/;
const SAVED_GAME = 'a game from "Save to a file" in the menu';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission to read it is denied',
};

/** What a file is, if it plainly holds no single game or position. */
function otherKind(text: string): string | undefined {
  if (BINARY.test(text)) return 'a binary file, or UTF-16 with no byte-order mark';
  if (claimsToBe('data', text)) return 'an export of all games and statistics';
  if (/"spider-solitaire-[a-z]+"/.test(text) && !claimsToBe('game', text)) return 'a record of settings or statistics';
  return text.trim() === '' ? 'empty' : undefined;
}

async function readText(path: string, wanted: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_TEXT_SIZE) break;
  }
  const text = decodeText(Buffer.concat(chunks));
  const kind = otherKind(text);
  if (kind) throw new Error(`it is ${kind}; what is wanted is ${wanted}`);
  checkSize(size);
  return text;
}

export interface Start {
  position: Position;
  /** A saved game's earlier positions, and whether the file says that it is played under the relaxed rule. */
  history?: Position[];
  relaxed?: boolean;
}

/** How position text and a position as JSON are read. */
interface PositionReader {
  text(text: string): Position;
  json(value: unknown): Position;
}

const EVERY_CARD: PositionReader = { text: parsePosition, json: checkPosition };
const WHAT_SHOWS: PositionReader = {
  text: (text) => withStandIns(parsePartialPosition(text)),
  json: checkEitherPosition,
};

function parseStart(text: string, read: PositionReader): Start {
  if (!claimsToBe('game', text))
    return text.trimStart().startsWith('{')
      ? { position: read.json(JSON.parse(text)) }
      : { position: read.text(text), relaxed: saysRelaxed(text) };
  const { position, positions, cursor, facts } = readSave(text);
  return { position, history: positions.slice(0, cursor), relaxed: facts.rules.relaxed };
}

function parseGame(text: string): Game {
  if (!claimsToBe('game', text)) throw new Error('it is not a saved game, which "Save to a file" in the menu writes');
  return readSave(text);
}

/** Reads a file or, for `-`, standard input. */
async function readFile<Content>(path: string, wanted: string, parse: (text: string) => Content): Promise<Content> {
  if (path === '-' && process.stdin.isTTY) throw new SpiderError(USAGE_ERROR, 'a deal or a file is missing');
  try {
    return parse(await readText(path, wanted));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SpiderError('bad-file', `${path === '-' ? 'standard input' : path}: ${FILE_FAULTS[code] ?? message}`);
  }
}

/**
 * A deal's opening, or what a file holds: position text, a position as JSON or a saved game. For a command that never
 * `peeks`, the hidden cards may be unknown, and are then laid out in any order.
 */
export async function readStart(source: Source, { peeks }: { peeks: boolean }): Promise<Start> {
  const parse = (text: string): Start => parseStart(text, peeks ? EVERY_CARD : WHAT_SHOWS);
  if (source.type === 'file') return readFile(source.path, `position text, or ${SAVED_GAME}`, parse);
  return { position: opening({ ...source, deal: source.first }) };
}

export async function readGame(source: Source): Promise<Game> {
  if (source.type !== 'file') throw new SpiderError(USAGE_ERROR, 'review needs a saved game, not a deal number');
  return readFile(source.path, SAVED_GAME, parseGame);
}
