import { refuseValue, SpiderError } from './errors.js';

/** The most bytes in a file, and the most characters in a text, that are read at all. */
const MAX_TEXT_SIZE = 1_000_000;

export function checkSize(size: number): void {
  if (size > MAX_TEXT_SIZE) throw new SpiderError('too-large', 'the text is larger than the limit of 1 MB');
}

export function checkText(code: string, text: unknown): string {
  if (typeof text !== 'string') refuseValue(code, 'text', 'a string', text);
  checkSize(text.length);
  return text;
}

/** UTF-16 shows in its byte-order mark or, without one, in the zero half of its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** The text of a file in UTF-8 or UTF-16, less any byte-order mark. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);
