import { createReadStream } from 'node:fs';
import { replay } from '../engine.js';
import { SpiderError } from '../rules/errors.js';
import { parsePosition } from '../rules/notation.js';
import type { Position } from '../rules/position.js';
import { checkSize, decodeText } from '../rules/text.js';
import { checkPosition } from '../rules/validate.js';
import { USAGE_ERROR } from './arguments.js';

/** Every file that the game writes names its format so. `replay` says what is wrong with one that is not a game. */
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
  /** Whether it comes from a game that is played under the relaxed rule. */
  relaxed?: boolean;
}

function parseStart(text: string): Start {
  if (text.trim() === '') throw new Error('it is empty');
  if (SAVED_RECORD.test(text)) {
    const { position, game } = replay(text);
    return { position, relaxed: game.rules.relaxed };
  }
  return { position: text.trimStart().startsWith('{') ? checkPosition(JSON.parse(text)) : parsePosition(text) };
}

/** Reads position text, a position as JSON or a saved game, from a file or, for `-`, from standard input. */
export async function readStart(path: string): Promise<Start> {
  if (path === '-' && process.stdin.isTTY) throw new SpiderError(USAGE_ERROR, 'solve needs a deal, a range or a file');
  try {
    return parseStart(await readText(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SpiderError('bad-file', `${path === '-' ? 'standard input' : path}: ${FILE_FAULTS[code] ?? message}`);
  }
}
