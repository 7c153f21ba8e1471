// The strips of text and buttons that appear on the felt.
import { html, nothing, type TemplateResult } from 'lit';
import { dealOfDay } from '../game/daily.js';
import type { TableModel } from '../game/model.js';
import type { IconName } from './art/icons.js';
import { button } from './button.js';
import { dealName } from './messages/game-names.js';
import type { SentenceKey } from './messages/language.js';
import { mayPeek, mayReview, sends, type Scene } from './scene.js';

interface PanelOptions {
  kind?: 'hint' | 'hint plan' | 'dead-end';
  /** A close button that keeps to the first row, where the actions may wrap. */
  close?: TemplateResult;
}

export const panel = (
  title: unknown,
  note: unknown,
  actions: unknown,
  { kind, close }: PanelOptions = {},
): TemplateResult =>
  html`<div class="panel ${kind ?? ''}" part="message">
    <p>${title}<small>${note}</small></p>
    <div class="actions">${actions}</div>
    ${close}
  </div>`;

export const iconButton = (
  scene: Scene,
  label: SentenceKey,
  icon: IconName,
  action: () => void,
  disabled = false,
): TemplateResult => button(scene.words.say(label), action, { icon, look: 'bare', disabled });

export const joined = (...notes: unknown[]): string => notes.filter(Boolean).join(' · ');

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

/** Lies over the cards, which are turned face down. */
export function pausePanel(scene: Scene): TemplateResult {
  const { words, model } = scene;
  const resume = button(words.say('resumeGame'), sends(scene, 'resume-game'), { icon: 'play', look: 'primary' });
  return html`<div class="pause-cover">
    <div class="panel paused" part="message">
      <h2>${words.say('paused')}</h2>
      <slot name="pause"></slot>
      ${model.readonly ? nothing : resume}
    </div>
  </div>`;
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
