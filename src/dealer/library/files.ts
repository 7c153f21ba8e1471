// Files and links that the player saves, shares and opens.

import type { Intent } from '../../game/intent.js';
import type { Notice, NoticeCode } from '../../game/model.js';
import type { SpiderError } from '../../rules/errors.js';
import { looksLikePosition } from '../../rules/text-lines.js';
import { decodeText } from '../../rules/text.js';
import { readData } from '../../storage/data.js';
import type { Library } from '../../storage/library.js';
import { linkCode, writeLinks } from '../../storage/link.js';
import { checkDataSize, claimsToBe } from '../../storage/record.js';
import { writeSave } from '../../storage/save.js';
import { onCommand, type Send, type Service } from '../core/feature.js';
import { readGame } from '../start/read.js';
import { withKnownHistory } from './history.js';
import type { SyncCommand } from './sync.js';
import type { NoticeAction } from '../play/notices.js';
import type { StartAction } from '../start/start.js';

export type FileCommand = Extract<
  Intent,
  { type: 'save-file' | 'export-data' | 'share' | 'open-file' | 'import-data' }
>;

export interface FileTools {
  library(): Library;
  sharePage(): string | null;
  download(name: string, text: string): void;
}

/** A plain sentence for a file that was refused. Only someone who typed a position can use the parser's own words. */
function noticeFor({ code, message }: SpiderError, text: string | null): Notice {
  const say = (plain: NoticeCode): Notice => ({ code: plain });
  if (code === 'newer-version') return say('newer-file');
  if (text === null) return say(code === 'too-large' ? 'large-file' : 'bad-file');
  if (text.trim() === '') return say('empty-file');
  if (text.includes('"spider-solitaire')) return say(code === 'too-large' ? 'large-file' : 'damaged-file');
  if (linkCode(text) !== null) return say('bad-link');
  return looksLikePosition(text) ? { code: 'bad-file', detail: message } : say('not-a-game');
}

export function fileServices(tools: FileTools, send: Send<SyncCommand | NoticeAction | StartAction>): Service[] {
  function openText(text: string, relaxed: boolean): void {
    if (claimsToBe('data', text)) {
      // A file that cannot be imported is refused before the player is asked about it.
      readData(text);
      send({ type: 'tell', notice: null });
      return send({ type: 'ask', question: { name: 'import-data', intent: { type: 'import-data', text } } });
    }
    send({
      type: 'start',
      request: { kind: 'game', arrival: withKnownHistory(tools.library(), readGame(text, relaxed), true) },
    });
  }

  async function openFile(file: Blob, relaxed: boolean): Promise<void> {
    let text: string | null = null;
    try {
      checkDataSize(file.size);
      text = decodeText(new Uint8Array(await file.arrayBuffer()));
      openText(text, relaxed);
    } catch (thrown) {
      refuseFile(thrown as SpiderError, text);
    }
  }

  function refuseFile(error: SpiderError, text: string | null): void {
    // The browser's own errors have a number for a code.
    const code = typeof error.code === 'string' ? error.code : 'unreadable-file';
    send({ type: 'error', code, message: error.message, notice: noticeFor(error, text) });
  }

  function importData(text: string): void {
    const library = tools.library();
    try {
      if (!library.restore(readData(text))) return send({ type: 'tell', notice: { code: 'import-no-room' } });
      send({ type: 'tell', notice: { code: library.isKept ? 'imported' : 'import-not-kept' } });
      send({ type: 'merged' });
    } catch (thrown) {
      refuseFile(thrown as SpiderError, text);
    }
  }

  return [
    onCommand<FileCommand>({
      'open-file': ({ file }, state) => openFile(file, state.settings.relaxed),
      'import-data': ({ text }) => importData(text),
      'export-data': () => tools.download('spider-solitaire-backup.json', tools.library().export()),
      'save-file'(_, state) {
        const { game } = state;
        if (game)
          tools.download(`spider-${game.facts.deal ?? 'position'}.json`, writeSave(game, state.settings.scoring));
      },
      share(_, { game }) {
        const page = tools.sharePage();
        send({ type: 'show-links', links: game && page ? writeLinks(game, page) : null });
      },
    }),
  ];
}
