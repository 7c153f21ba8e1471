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
import type { GameToOpen } from '../core/request.js';
import { readGame } from '../start/read.js';
import type { GamesCommand } from './games.js';
import type { NoticeAction } from '../play/notices.js';
import type { StartAction } from '../start/start.js';

export type FileCommand =
  | Extract<Intent, { type: 'save-file' | 'export-data' | 'share' | 'open-file' | 'import-data' }>
  | { type: 'import-merged' };

export interface FileTools {
  library(): Library;
  sharePage(): string;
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

/**
 * Adds what the library knows of a game that comes from outside it: the help that it has had, and whether it is the
 * player's own. Opening an earlier save thus undoes neither. `inFile` is off for the page's own `load()`.
 */
export function withKnownHistory(library: Library, arrival: GameToOpen, inFile: boolean): GameToOpen {
  const { game } = arrival;
  const copies = library.list.copiesOf(game.facts.id);
  const helped = copies.reduce((known, stored) => known.withHelpOf(library.list.open(stored) ?? known), game);
  const foreign = copies.length > 0 ? copies[0].foreign : inFile && !library.statistics.isOwn(game.facts.id);
  return { ...arrival, game: helped.with({ foreign }) };
}

export function fileServices(
  tools: FileTools,
  send: Send<FileCommand | GamesCommand | NoticeAction | StartAction>,
): Service[] {
  function openText(text: string, relaxed: boolean): void {
    if (claimsToBe('data', text)) {
      // A file that cannot be imported is refused before the player is asked about it.
      readData(text);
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
      const error = thrown as SpiderError;
      // The browser's own errors have a number for a code.
      const code = typeof error.code === 'string' ? error.code : 'unreadable-file';
      send({ type: 'error', code, message: error.message, notice: noticeFor(error, text) });
    }
  }

  return [
    onCommand<FileCommand>({
      'open-file': ({ file }, state) => openFile(file, state.settings.relaxed),
      'import-data'({ text }) {
        send({ type: 'merge', data: readData(text), isImport: true });
        send({ type: 'import-merged' });
      },
      'import-merged': () =>
        send({ type: 'tell', notice: { code: tools.library().isKept ? 'imported' : 'import-not-kept' } }),
      'export-data': () => tools.download('spider-solitaire-backup.json', tools.library().export()),
      'save-file'(_, state) {
        const { game } = state;
        if (game)
          tools.download(`spider-${game.facts.deal ?? 'position'}.json`, writeSave(game, state.settings.scoring));
      },
      share: (_, { game }) => send({ type: 'show-links', links: game && writeLinks(game, tools.sharePage()) }),
    }),
  ];
}
