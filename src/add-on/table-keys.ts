// The table's keys, for while the focus is on an add-on's own buttons.

import type { Intent } from '../game/intent.js';
import { tableCommand, type TableCommand } from '../input/keys.js';

export type KeyTable = Element & { intend(intent: Intent): void };

const INTENTS: Partial<Record<TableCommand, Intent>> = {
  undo: { type: 'undo' },
  redo: { type: 'redo' },
  deal: { type: 'play', move: { type: 'deal' } },
  hint: { type: 'hint' },
  'plan-back': { type: 'step-plan', by: -1 },
  'plan-on': { type: 'step-plan', by: 1 },
  'play-all': { type: 'play-plan', part: 'all' },
};

/** Returns whether the key was the table's. */
export function sendKeyTo(table: KeyTable | null, event: KeyboardEvent): boolean {
  const command = tableCommand(event);
  const intent = command && INTENTS[command];
  if (!intent || !table || event.target === table) return false;
  if (!event.repeat || (command !== 'deal' && command !== 'play-all')) table.intend(intent);
  return true;
}
