// The strips of text and buttons that appear on the felt.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Review, ShownHint, TableModel } from '../game/model.js';
import type { IconName } from './art/icons.js';
import { button } from './button.js';
import type { SentenceKey } from './messages/language.js';
import { hintReason } from './messages/phrases.js';
import { mayPeek, sends, type Scene } from './scene.js';
import { verdictLight } from './toolbar.js';

interface PanelOptions {
  kind?: 'hint' | 'dead-end';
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

export const iconButton = (scene: Scene, label: SentenceKey, icon: IconName, action: () => void): TemplateResult =>
  button(scene.words.say(label), action, { icon, look: 'bare' });

export const joined = (...notes: unknown[]): string => notes.filter(Boolean).join(' · ');

export function hintPanel(scene: Scene, hint: ShownHint): TemplateResult {
  const { words, model } = scene;
  const { previewStep } = model;
  const count = hint.plan.length;
  const note = joined(
    previewStep === null
      ? hint.total > 1 && words.say('hintNumber', { index: hint.index + 1, count: hint.total })
      : words.say('step', { index: previewStep, count }),
    hint.reason === 'winning-move' && words.say('peeks'),
  );
  const canPreview = count > 1 && hint.reason !== 'winning-move' && !model.readonly;
  const preview = (): TemplateResult =>
    button(words.say('preview', { count }), sends(scene, 'preview-plan'), { disabled: previewStep !== null });
  return panel(
    hintReason(words, hint),
    note,
    [canPreview ? preview() : nothing, iconButton(scene, 'close', 'close', sends(scene, 'dismiss'))],
    { kind: 'hint' },
  );
}

/** What to say and offer when the game cannot go on. */
export function deadEndPanel(scene: Scene, text: string, close: () => void): TemplateResult {
  const { words, model } = scene;
  const offersRescue = mayPeek(model) && model.state.canUndo;
  const actions = [
    model.state.canUndo ? button(words.say('undo'), sends(scene, 'undo')) : nothing,
    offersRescue ? button(words.say('rescue'), sends(scene, 'rescue')) : nothing,
    model.state.canUndo ? button(words.say('restart'), sends(scene, 'restart')) : nothing,
    model.toolbar === 'full' && !model.locked ? button(words.say('newGame'), () => scene.open('new-game')) : nothing,
  ];
  const note = offersRescue ? words.say('rescuePeeks') : '';
  return panel(text, note, model.readonly ? nothing : actions, {
    kind: 'dead-end',
    close: iconButton(scene, 'close', 'close', close),
  });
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

export function reviewPanel(scene: Scene, { index, length, verdict, searching, slip }: Review): TemplateResult {
  const { words } = scene;
  const seek = (to: number): void => scene.dispatch({ type: 'seek', index: Math.max(0, Math.min(length, to)) });
  const position = words.say('step', { index, count: length });
  const slipText = slip && words.say(slip.proved ? 'slipProved' : 'slipLikely', { index: slip.index + 1 });
  const note = slip?.index === index ? words.say('better') : words.say(searching ? 'checking' : 'peeks');
  const slipMark = slip && svg`<circle cx="${(100 * slip.index) / length}%" cy="50%" r="5" />`;
  return html`<div class="panel review" part="message">
    <p>${position} ${verdictLight(verdict, words.say(verdict))}<small>${note}</small></p>
    ${iconButton(scene, 'close', 'close', sends(scene, 'close-review'))}
    <div class="timeline">
      ${iconButton(scene, 'previous', 'previous', () => seek(index - 1))}
      <div>
        <input
          type="range"
          aria-label=${words.say('review')}
          aria-valuetext="${position}: ${words.say(verdict)}"
          max=${length}
          .value=${live(String(index))}
          @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}
        />
        <svg aria-hidden="true">${slipMark}</svg>
      </div>
      ${iconButton(scene, 'next', 'next', () => seek(index + 1))}
    </div>
    <div class="actions">
      ${slipText && button(slipText, () => seek(slip.index))}
      ${button(words.say('playFromHere'), sends(scene, 'play-from-here'), { look: 'primary' })}
    </div>
  </div>`;
}
