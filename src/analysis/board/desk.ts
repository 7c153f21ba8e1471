import type { Words } from '../../languages/words.js';
import type { Say } from '../sentences/index.js';
import type { CardRequest } from './keypad.js';
import type { Work } from './work.js';

/** What the board does with a line: plays it, corrects the card with this id, or shows its text. */
export type ScreenRequest =
  | { name: 'play' }
  | { name: 'correct'; id?: number }
  | { name: 'text'; part: 'position' | 'line' | 'paste'; typed?: string };

/** What every screen of the board draws from, and acts through. */
export interface Desk {
  words: Words;
  say: Say;
  work: Work;
  change(work: Work): void;
  setMode(mode: ScreenRequest): void;
  /** Opens position text, a study or a link, or says why it cannot. */
  open(text: string): void;
  copy(text: string): void;
  /** The page that links lead to. Null where no link could work. */
  page: string | null;
}

/** One state of the board, as its parts. */
export interface Screen {
  name: string;
  /** What stands in the place of the table, if anything does. */
  form?: unknown;
  panel?: unknown;
  /** The card that a keypad below the panel asks for. */
  request?: CardRequest;
  actions: unknown;
  /** What other keys do. */
  keys?: Record<string, () => void>;
}
