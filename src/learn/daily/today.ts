// Today's deal, and its offer to a player who has come back.

import { dealOfDay } from '../../game/daily.js';
import type { TableModel } from '../../game/model.js';
import { SETTING_VALUES, type Settings } from '../../game/settings.js';
import { shortDate } from '../../languages/phrases/game-names.js';
import { button } from '../../view/common/button.js';
import { iconButton, joined, panel } from '../../view/common/panel.js';
import type { Scene } from '../../view/common/scene.js';
import { isFreeTable } from './free-table.js';
import { sayIn } from './sentences.js';

/** The latest deal whose offer was closed. A later day sorts after an earlier one, as the library's notes must. */
const DISMISSED = 'daily.dismissed';

const todaysDeal = (): number => dealOfDay(new Date());

/** Those of today's game if it is begun, or else the player's usual. */
function suitsToday({ library, settings, fixedSettings }: TableModel): Settings['suits'] {
  if (fixedSettings.includes('suits')) return settings.suits;
  const begun = library.games.find(
    ({ game, status, guest }) => game.deal === todaysDeal() && status === 'playing' && !guest,
  );
  return SETTING_VALUES.suits.find((suits) => suits === begun?.game.suits) ?? settings.suits;
}

/** A game in progress is put aside. */
function openToday({ model, dispatch }: Scene): void {
  dispatch({ type: 'open-day', deal: todaysDeal(), choices: { suits: suitsToday(model) } });
}

/** The tables on which a link has opened today's deal. */
const linked = new WeakSet<Element>();

export function openLinkedDay(scene: Scene): void {
  linked.add(scene.host);
  openToday(scene);
}

/** One deal looks like another, so until its first move a linked one is named, with the way to other suits. */
function caption(scene: Scene): unknown {
  const { host, words, model } = scene;
  const { game, state, study } = model;
  if (!linked.has(host) || game.deal !== todaysDeal() || state.canUndo || state.canRedo || study) return null;
  const close = (): void => {
    linked.delete(host);
    host.requestUpdate();
  };
  return line(
    scene,
    game.suits,
    button(words.say('suits'), () => scene.open('calendar')),
    close,
  );
}

function line(scene: Scene, suits: number, action: unknown, close: () => void): unknown {
  const { words, model } = scene;
  const isWon = model.library.summary.wonDeals.has(todaysDeal());
  const note = joined(
    shortDate(words, new Date()),
    words.say('suitCount', { count: suits }),
    isWon && sayIn(words)('wonBefore'),
  );
  return panel(words.say('todaysDeal'), note, [action, iconButton(scene, 'close', 'close', close)]);
}

/** The offer stands from the page's opening until the player does anything, so it never follows their own choice. */
function isOffered(scene: Scene): boolean {
  const { happenings, state, study, game, library } = scene.model;
  const isInProgress = state.status !== 'won' && (state.canUndo || state.canRedo);
  if (happenings.length !== 1 || isInProgress || study || game.deal === todaysDeal() || !isFreeTable(scene))
    return false;
  // The player has come for a friend's game.
  if (scene.host.ownerDocument.URL.includes('#spider=')) return false;
  const { wonDeals, statistics } = library.summary;
  const hasPlayed = Object.values(statistics).some(({ played }) => played > 0);
  return hasPlayed && !wonDeals.has(todaysDeal()) && library.progress.notes[DISMISSED] !== String(todaysDeal());
}

function offer(scene: Scene): unknown {
  const { words, model, host } = scene;
  const dismiss = (): void => {
    model.library.progress.add({ [DISMISSED]: String(todaysDeal()) });
    host.requestUpdate();
  };
  const play = button(sayIn(words)('play'), () => openToday(scene), { topic: words.say('todaysDeal') });
  return line(scene, suitsToday(model), play, dismiss);
}

/** For the dock. Null if there is nothing to offer. */
export const dailyOffer = (scene: Scene): unknown =>
  scene.model.state.status === 'playing' && isOffered(scene) ? offer(scene) : caption(scene);

/** A tab that was left at a win opens on its panel, which would cover the dock. */
export const dailyButton = (scene: Scene): unknown =>
  isOffered(scene) ? button(scene.words.say('todaysDeal'), () => openToday(scene), { icon: 'calendar' }) : null;
