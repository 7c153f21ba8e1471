// What learn.js adds to the win panel.

import { html } from 'lit';
import type { SpiderSolitaire } from '../../element/spider-solitaire.js';
import { dayOfDeal } from '../../game/daily.js';
import { button } from '../../view/common/button.js';
import type { Scene } from '../../view/common/scene.js';
import './daily-win.js';
import { isFreeTable } from './free-table.js';
import { suitsToSuggest } from './more-suits.js';
import { sayIn } from './sentences.js';
import { dailyButton } from './today.js';

function dailyWin({ model, words, host }: Scene): unknown {
  const { game, library, noRecord } = model;
  const { wonDeals } = library.summary;
  if (!dayOfDeal(game.deal, new Date()) || noRecord === 'file' || !wonDeals.has(game.deal!)) return null;
  return html`<spider-daily-win
    .game=${game}
    .words=${words}
    .wonDeals=${wonDeals}
    .hasCoach=${model.offers('review')}
    .workerUrl=${(host as SpiderSolitaire).workerUrl}
  ></spider-daily-win>`;
}

function moreSuits(scene: Scene): unknown {
  const { model, words, dispatch } = scene;
  const suits = isFreeTable(scene) && suitsToSuggest(model);
  if (!suits) return null;
  const say = sayIn(words);
  const deal = (): void => dispatch({ type: 'new-game', choices: { ...model.nextGame, suits } });
  return button(say('trySuits', { count: suits }), deal, { note: say('steady') });
}

export function winNotes(scene: Scene): unknown {
  const next = moreSuits(scene) ?? dailyButton(scene);
  return [dailyWin(scene), next && html`<div class="actions">${next}</div>`];
}
