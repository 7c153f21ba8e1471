// What is said to the player: notices, faults, questions and the links to share. And whether a dialog is open.

import type { Notice, TableModel } from '../../game/model.js';
import type { SpiderError } from '../../rules/errors.js';
import type { Updates } from '../feature.js';
import { PLAYING, type State } from '../state.js';

export type NoticeAction =
  | { type: 'tell'; notice: Notice }
  /** Tells the page of a fault, and the player too if there is a notice. */
  | { type: 'error'; code: string; message: string; notice?: Notice }
  | { type: 'saved'; isKept: boolean }
  | { type: 'ask'; question: State['question'] }
  | { type: 'show-links'; links: TableModel['links'] }
  | { type: 'dialog'; open: boolean }
  | { type: 'dismiss' };

export function badLink({ code, message }: SpiderError): NoticeAction {
  return { type: 'error', code, message, notice: { code: code === 'newer-version' ? 'newer-file' : 'bad-link' } };
}

export const noticeUpdates: Updates<NoticeAction> = {
  tell: (state, { notice }) => ({ ...state, notice }),
  error: (state, { notice }) => ({ ...state, notice: notice ?? state.notice }),
  saved: (state, { isKept }) => ({ ...state, unsaved: !isKept }),
  ask: (state, { question }) => ({ ...state, question }),
  'show-links': (state, { links }) => ({ ...state, links }),
  dialog: (state, { open }) => ({ ...state, dialogOpen: open }),
  dismiss(state) {
    const { mode } = state;
    const closes = mode.name === 'guided' || mode.name === 'trying';
    return { ...state, notice: null, links: null, mode: closes ? (mode.review ?? PLAYING) : mode };
  },
};
