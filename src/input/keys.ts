import { COLUMN_COUNT } from '../rules/position.js';

const LETTERS = {
  d: 'deal',
  u: 'undo',
  z: 'undo',
  r: 'redo',
  y: 'redo',
  h: 'hint',
  p: 'preview-plan',
  j: 'plan-back',
  k: 'plan-on',
  g: 'play-stage',
  a: 'play-all',
  f: 'finish',
  n: 'new-game',
  m: 'menu',
  s: 'pause',
} as const;

/** These act only on the board: elsewhere they belong to the button that has the focus. */
const BOARD_KEYS = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'more',
  ArrowDown: 'fewer',
  Home: 'first',
  End: 'last',
  Enter: 'choose',
  ' ': 'choose',
} as const;

export type BoardCommand = (typeof BOARD_KEYS)[keyof typeof BOARD_KEYS];
export type TableCommand = (typeof LETTERS)[keyof typeof LETTERS] | 'help' | 'cancel';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const lookUp = <Command>(table: Record<string, Command>, name: string): Command | undefined => table[name];

const isPlain = ({ ctrlKey, metaKey, altKey }: Key): boolean => !(ctrlKey || metaKey || altKey);

/** The Latin letter on a key. A layout without Latin letters, such as Russian, goes by the key's place. */
function letterOf({ key, code }: Key): string {
  // Thai and Indic keys may type a vowel mark, and an Arabic one two letters.
  const isOtherAlphabet = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherAlphabet ? code.replace('Key', '') : key).toLowerCase();
}

/** The column of a digit key: 1 is the first and 0 the tenth. French needs Shift, so the key code counts too. */
export function columnKey(event: Key): number | undefined {
  const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  if (!digit || !isPlain(event) || event.key === '?') return undefined;
  return (Number(digit) || COLUMN_COUNT) - 1;
}

export const boardCommand = (event: Key): BoardCommand | undefined =>
  isPlain(event) ? lookUp(BOARD_KEYS, event.key) : undefined;

/** Whether a browser would scroll up or down for this key. */
export const scrollsPage = ({ key }: Key): boolean =>
  [' ', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown'].includes(key);

export function tableCommand(event: Key): TableCommand | undefined {
  const letter = letterOf(event);
  if (isPlain(event)) {
    if (event.key === 'Escape') return 'cancel';
    if (event.key === 'Pause') return 'pause';
    return event.key === '?' || event.key === 'F1' ? 'help' : lookUp(LETTERS, letter);
  }
  if (event.altKey) return undefined;
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}
