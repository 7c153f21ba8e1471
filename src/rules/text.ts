import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { refuseValue, SpiderError } from './errors.js';

/** The most bytes in a file, and the most characters in a text, that are read at all. */
export const MAX_TEXT_SIZE = 1_000_000;

export function checkSize(size: number): void {
  if (size > MAX_TEXT_SIZE) throw new SpiderError('too-large', 'the text is larger than the limit of 1 MB');
}

export function checkText(code: string, text: unknown): string {
  if (typeof text !== 'string') refuseValue(code, 'text', 'a string', text);
  checkSize(text.length);
  return text;
}

/** The text of a file: UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
