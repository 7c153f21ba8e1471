// The panels that offer a way on: from a dead end, and from an earlier day's deal.
import { nothing, type TemplateResult } from 'lit';
import { dealOfDay } from '../../game/daily.js';
import { dealName } from '../../languages/phrases/game-names.js';
import { button, buttonIfUsable } from '../common/button.js';
import { iconButton, panel } from '../common/panel.js';
import type { Scene } from '../common/scene.js';

/** What to say and offer when the game cannot go on. */
export function deadEndPanel(scene: Scene, text: string, close: () => void): TemplateResult {
  const { words, model } = scene;
  const offersNew = model.toolbar === 'full' && model.can('new-game');
  const actions = [
    ...(['undo', 'rescue', 'review', 'restart'] as const).map((type) => buttonIfUsable(scene, type, type)),
    offersNew ? button(words.say('newGame'), () => scene.open('new-game')) : nothing,
  ];
  return panel(text, model.can('rescue') ? words.say('rescuePeeks') : '', actions, {
    kind: 'dead-end',
    close: iconButton(scene, 'close', 'close', close),
  });
}

/** A daily page shows an earlier day's game, and offers today's. */
export function earlierDayPanel(scene: Scene, text: string, close: TemplateResult): TemplateResult {
  const { words, model } = scene;
  const openToday = (): void => scene.dispatch({ type: 'open-today', deal: dealOfDay(new Date()) });
  const action = model.can('open-today') ? button(words.say('todaysDeal'), openToday, { look: 'primary' }) : nothing;
  return panel(text, dealName(words, model.game), action, { kind: 'dead-end', close });
}
