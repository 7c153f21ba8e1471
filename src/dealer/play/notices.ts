// What is said to the player: notices, faults, questions and the links to share. And whether a dialog is open.

import type { Notice, TableModel } from '../../game/model.js';
import type { SpiderError } from '../../rules/errors.js';
import type { EngineFault } from '../core/engine-link.js';
import type { Updates } from '../core/feature.js';
import type { State } from '../core/state.js';

export type NoticeAction =
  | { type: 'tell'; notice: Notice | null }
  /** Tells the page of a fault, and the player too if there is a notice. */
  | { type: 'error'; code: string; message: string; notice?: Notice }
  | { type: 'engine-fault'; fault: EngineFault }
  | { type: 'saved'; isKept: boolean }
  | { type: 'ask'; question: State['question'] }
  | { type: 'show-links'; links: TableModel['links'] }
  | { type: 'dialog'; open: boolean };

export function badLink({ code, message }: SpiderError): NoticeAction {
  return { type: 'error', code, message, notice: { code: code === 'newer-version' ? 'newer-file' : 'bad-link' } };
}

export const noticeUpdates: Updates<NoticeAction, State> = {
  tell: (state, { notice }) => ({ ...state, notice }),
  error: (state, { notice }) => ({ ...state, notice: notice ?? state.notice }),
  'engine-fault': (state, { fault }) => ({ ...state, engine: fault }),
  saved: (state, { isKept }) => ({ ...state, unsaved: !isKept }),
  ask: (state, { question }) => ({ ...state, question }),
  'show-links': (state, { links }) => ({ ...state, links }),
  dialog: (state, { open }) => ({ ...state, dialogOpen: open }),
};
