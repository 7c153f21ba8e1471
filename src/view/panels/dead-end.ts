// The panels that offer a way on: from a dead end, from an earlier day's deal, and while the solver plays.
import { nothing, type TemplateResult } from 'lit';
import { dealOfDay } from '../../game/daily.js';
import type { TableModel } from '../../game/model.js';
import { button } from '../common/button.js';
import { dealName } from '../../languages/phrases/game-names.js';
import { iconButton, panel } from '../common/panel.js';
import { mayPeek, mayReview, sends, type Scene } from '../common/scene.js';

/** What to say and offer when the game cannot go on. */
export function deadEndPanel(scene: Scene, text: string, close: () => void): TemplateResult {
  const { words, model } = scene;
  const offersRescue = mayPeek(model) && model.state.canUndo;
  const actions = [
    model.state.canUndo ? button(words.say('undo'), sends(scene, 'undo')) : nothing,
    offersRescue ? button(words.say('rescue'), sends(scene, 'rescue')) : nothing,
    mayReview(model) ? button(words.say('review'), sends(scene, 'review')) : nothing,
    model.state.canUndo ? button(words.say('restart'), sends(scene, 'restart')) : nothing,
    model.toolbar === 'full' && !model.locked ? button(words.say('newGame'), () => scene.open('new-game')) : nothing,
  ];
  const note = offersRescue ? words.say('rescuePeeks') : '';
  return panel(text, note, model.readonly ? nothing : actions, {
    kind: 'dead-end',
    close: iconButton(scene, 'close', 'close', close),
  });
}

/** A daily page has gone on with an earlier day's game, and offers today's with the same suits. */
export function earlierDayPanel(scene: Scene, text: string, close: TemplateResult): TemplateResult {
  const { words, model } = scene;
  const choices = { suits: model.nextGame.suits };
  const openToday = (): void => scene.dispatch({ type: 'open-day', deal: dealOfDay(new Date()), choices });
  const action = model.readonly ? nothing : button(words.say('todaysDeal'), openToday, { look: 'primary' });
  return panel(text, dealName(words, model.game), action, { kind: 'dead-end', close });
}

const SPEEDS = {
  slow: { label: '½×', next: 'normal' },
  normal: { label: '1×', next: 'fast' },
  fast: { label: '3×', next: 'slow' },
} as const;

export function autoplayPanel(scene: Scene, autoplay: NonNullable<TableModel['autoplay']>): TemplateResult {
  const { words, model } = scene;
  const progress = words.say('step', { index: autoplay.done, count: autoplay.total });
  const stop = iconButton(scene, 'stop', 'stop', sends(scene, 'stop'));
  if (model.readonly || autoplay.mode === 'finish') return panel(progress, '', model.readonly ? nothing : stop);

  const speed = SPEEDS[model.settings.watchSpeed];
  const changeSpeed = (): void => scene.dispatch({ type: 'change-settings', changes: { watchSpeed: speed.next } });
  const toggle = autoplay.paused ? 'resume' : 'pause';
  return panel(progress, words.say('peeks'), [
    iconButton(scene, toggle, autoplay.paused ? 'play' : 'pause', sends(scene, toggle)),
    iconButton(scene, 'next', 'next', sends(scene, 'step')),
    button(speed.label, changeSpeed, { topic: words.say('speed') }),
    stop,
  ]);
}
