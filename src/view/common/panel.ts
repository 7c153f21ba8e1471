// The strips of text and buttons that appear on the felt.
import { html, type TemplateResult } from 'lit';
import type { IconName } from './icons.js';
import { button } from './button.js';
import type { SentenceKey } from '../../languages/words.js';
import { type Scene } from './scene.js';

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
): TemplateResult =>
  button(scene.words.say(label), action, {
    icon,
    look: 'bare',
    disabled,
    repeats: icon === 'previous' || icon === 'next',
  });

export const joined = (...notes: unknown[]): string => notes.filter(Boolean).join(' · ');
