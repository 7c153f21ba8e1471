import { bestPlace } from '../game/best-place.js';
import type { Intent } from '../game/intent.js';
import { topRunLength } from '../rules/cards.js';
import type { Dealer } from './dealer.js';

type IntentType = Intent['type'];
type Handlers = { [Type in IntentType]: (dealer: Dealer, intent: Intent & { type: Type }) => unknown };

const PEEKING: IntentType[] = ['winning-move', 'watch', 'rescue', 'review'];
/** All that a player may do at a read-only table: nothing here moves a card. */
const HARMLESS: IntentType[] = [
  'hint',
  'winning-move',
  'answer',
  'change-settings',
  'save-file',
  'export-data',
  'share',
  'reset-statistics',
  'reset-settings',
  'dismiss',
  'card-image-failed',
  'seek',
  'close-review',
];

/** A tap follows the hint that points at the tapped run, and otherwise finds the best place. */
function send(dealer: Dealer, { from, count }: { from: number; count: number }): void {
  const position = dealer.liveGame?.position;
  if (!position?.columns[from]) return;
  const hinted = dealer.hints.shown?.move;
  const followsHint = hinted?.type === 'move' && hinted.from === from && hinted.count === count;
  const move = followsHint ? hinted : bestPlace(position, from, count);
  if (move) dealer.play(move, 'player');
  else dealer.refuse({ code: count > topRunLength(position.columns[from].up) ? 'not-a-run' : 'no-place' });
}

function dismiss({ outbox, hints, menu }: Dealer): void {
  outbox.notice = menu.links = null;
  hints.dismiss();
}

const HANDLERS: Handlers = {
  play: (dealer, { move }) => dealer.play(move, 'player'),
  send,
  undo: (dealer) => dealer.undo(),
  redo: (dealer) => dealer.redo(),
  'pause-game': (dealer) => {
    dealer.paused = dealer.liveGame !== null;
    dealer.stop();
  },
  'resume-game': (dealer) => (dealer.paused = false),

  'expect-game': ({ deals }, { choices }) => deals.prepare(choices),
  'new-game': ({ menu }, intent) => menu.newGame(intent),
  restart: ({ menu }) => menu.restart(),
  'open-file': ({ menu }, { file }) => menu.openFile(file),
  answer: ({ menu }, { yes }) => menu.answer(yes),

  hint: ({ hints }) => hints.showNext(),
  'winning-move': ({ hints }) => hints.showWinningMove(),
  'preview-plan': ({ hints }) => hints.startPreview(),
  rescue: ({ coach }) => coach.rescue(),

  finish: ({ autoplay, state }) => state.canFinish && autoplay.start('finish'),
  watch: ({ autoplay }) => autoplay.start('watch'),
  pause: ({ autoplay }) => autoplay.pause(true),
  resume: ({ autoplay }) => autoplay.pause(false),
  step: ({ autoplay }) => autoplay.step(),
  stop: (dealer) => (dealer.autoplay.progress || dealer.coach.thinking) && dealer.stop(),

  review: ({ review }) => review.open(),
  seek: ({ review }, { index }) => review.seek(index),
  'play-from-here': ({ review }) => review.playFromHere(),
  'close-review': ({ review }) => review.close(),

  'change-settings': ({ menu }, { changes }) => menu.changeSettings(changes),
  'save-file': ({ menu }) => menu.saveFile(),
  'export-data': ({ menu }) => menu.exportData(),
  share: ({ menu }) => menu.share(),
  'reset-statistics': ({ menu }) => menu.resetStatistics(),
  'reset-settings': ({ menu }) => menu.resetSettings(),
  dismiss,
  'card-image-failed': (dealer, { url }) => dealer.report('bad-attribute', `card-images: could not load ${url}`),
};

function isAllowed({ options, review, hints, paused }: Dealer, type: IntentType): boolean {
  if (paused && [...PEEKING, 'play', 'send', 'undo', 'redo', 'hint', 'finish'].includes(type)) return false;
  if (options.readonly && !HARMLESS.includes(type)) return false;
  if (PEEKING.includes(type)) return options.assist === 'full';
  if (type === 'hint') return options.assist !== 'none';
  // The cards on show are not the game's, so they cannot be played.
  return !((type === 'play' || type === 'send') && (review.current || hints.preview));
}

/** Carries out a player's intent, as far as the page allows it. The page's own calls do not pass through here. */
export function dispatch(dealer: Dealer, intent: Intent): void {
  if (!isAllowed(dealer, intent.type)) return;
  (HANDLERS[intent.type] as (dealer: Dealer, intent: Intent) => unknown)(dealer, intent);
  // Most games arrive before the page could notice that one was on its way.
  if (dealer.starter.loading) dealer.surroundings.redraw();
  else dealer.publish();
}
