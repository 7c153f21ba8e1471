import { createReadStream } from 'node:fs';
import { SpiderError } from '../rules/errors.js';
import { parsePosition } from '../rules/notation.js';
import type { Position } from '../rules/position.js';
import { checkSize, decodeText } from '../rules/text.js';
import { checkPosition } from '../rules/validate.js';
import { USAGE_ERROR } from './arguments.js';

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

/** The position in a file, or in standard input for `-`, as position text or as JSON. */
export async function readPosition(path: string): Promise<Position> {
  if (path === '-' && process.stdin.isTTY) throw new SpiderError(USAGE_ERROR, 'solve needs a deal, a range or a file');
  try {
    const text = await readText(path);
    if (text.trim() === '') throw new Error('it is empty');
    return text.trimStart().startsWith('{') ? checkPosition(JSON.parse(text)) : parsePosition(text);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SpiderError('bad-file', `${path === '-' ? 'standard input' : path}: ${FILE_FAULTS[code] ?? message}`);
  }
}
