import { createReadStream } from 'node:fs';
import type { Game } from '../game/game.js';
import { SpiderError } from '../rules/errors.js';
import { parsePosition } from '../rules/notation.js';
import { opening } from '../rules/opening.js';
import type { Position } from '../rules/position.js';
import { checkSize, decodeText } from '../rules/text.js';
import { checkPosition } from '../rules/validate.js';
import { readSave } from '../storage/save.js';
import { USAGE_ERROR, type Source } from './arguments.js';

/** Every file that the game writes names its format so. `readSave` says what is wrong with one that is not a game. */
const SAVED_RECORD = /"spider-solitaire-[a-z]+"/;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission to read it is denied',
};

async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

export interface Start {
  position: Position;
  /** From a saved game: its earlier positions, and whether it is played under the relaxed rule. */
  history?: Position[];
  relaxed?: boolean;
}

function parseStart(text: string): Start {
  if (!SAVED_RECORD.test(text))
    return { position: text.trimStart().startsWith('{') ? checkPosition(JSON.parse(text)) : parsePosition(text) };
  const { position, positions, cursor, facts } = readSave(text);
  return { position, history: positions.slice(0, cursor), relaxed: facts.rules.relaxed };
}

function parseGame(text: string): Game {
  if (!SAVED_RECORD.test(text)) throw new Error('it is not a saved game, which "Save to a file" in the menu writes');
  return readSave(text);
}

/** Reads a file or, for `-`, standard input. */
async function readFile<Content>(path: string, parse: (text: string) => Content): Promise<Content> {
  if (path === '-' && process.stdin.isTTY) throw new SpiderError(USAGE_ERROR, 'a deal or a file is missing');
  try {
    const text = await readText(path);
    if (text.trim() === '') throw new Error('it is empty');
    return parse(text);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SpiderError('bad-file', `${path === '-' ? 'standard input' : path}: ${FILE_FAULTS[code] ?? message}`);
  }
}

/** A deal's opening, or what a file holds: position text, a position as JSON or a saved game. */
export async function readStart(source: Source): Promise<Start> {
  if (source.type === 'file') return readFile(source.path, parseStart);
  return { position: opening({ ...source, deal: source.first }) };
}

export async function readGame(source: Source): Promise<Game> {
  if (source.type !== 'file') throw new SpiderError(USAGE_ERROR, 'review needs a saved game, not a deal number');
  return readFile(source.path, parseGame);
}
