// The board's keys. Those of the table work wherever the focus is.

import { sendKeyTo, type KeyTable } from '../../add-on/table-keys.js';
import type { Words } from '../../languages/words.js';
import { isCard, suitOf, type Card, type Rank } from '../../rules/cards.js';
import type { Screen } from './desk.js';
import { readKey, type CardRequest } from './keypad.js';

/** What the keys act on. */
export interface BoardKeyTargets {
  words: Words;
  screen: Screen;
  table: KeyTable | null;
  /** A rank that waits for its suit. */
  typed: Rank | null;
  setTyped(rank: Rank | null): void;
  /** The card that the last key named by its rank alone. Its suit may follow all the same. */
  named: Card | null;
  /** Is told of each key that spells a card, with the card if the key has named one without its suit. */
  onSpelling(named: Card | null): void;
  /** Says that a typed card cannot be the one. */
  refuse(card: Card): void;
}

function typeCard({ key, repeat }: KeyboardEvent, request: CardRequest, targets: BoardKeyTargets): boolean {
  const { words, typed, setTyped } = targets;
  if (key === 'Backspace') {
    request.erase?.();
    return true;
  }
  const read = readKey(words, key, typed, request.deck);
  // The rest of a card's spelling must not pick a column or deal a row.
  if (!read || repeat) return read !== null || /^[1shdc]$/i.test(key);
  targets.onSpelling(isCard(read) && !typed ? read : null);
  if (!isCard(read)) setTyped(read);
  else if (request.candidates.includes(read)) request.enter(read);
  else targets.refuse(read);
  return true;
}

/** A key that finishes or cancels a card's spelling, or parts two cards, does nothing else. */
function endSpelling({ key, target }: KeyboardEvent, { screen, typed, setTyped, named }: BoardKeyTargets): boolean {
  const cancels = typed !== null && (key === 'Backspace' || key === 'Escape');
  if (cancels) setTyped(null);
  const isGap = key === ' ' && screen.request !== undefined && (target as Element).matches('.analysis');
  return cancels || isGap || (named !== null && key.toUpperCase() === suitOf(named));
}

/** Acts on a key that was pressed inside the board. Returns whether the key was one of ours. */
export function handleKey(event: KeyboardEvent, targets: BoardKeyTargets): boolean {
  const { screen, table } = targets;
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = event.target as Element;
  const isInField = target.matches('textarea, select, input:not([type="checkbox"])');
  if (!ctrlKey && !metaKey && !altKey && (!isInField || key === 'Escape')) {
    if (endSpelling(event, targets)) return true;
    const action = screen.keys?.[key];
    action?.();
    if (action || (screen.request && typeCard(event, screen.request, targets))) return true;
  }
  return sendKeyTo(table, event);
}
