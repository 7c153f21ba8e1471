import { html, type TemplateResult } from 'lit';
import type { SentenceKey } from '../messages/language.js';
import type { DialogContent, DialogScene } from './controls.js';

/** In the order of the `keyUses` messages. */
const BOARD_KEYS = ['1…9 0', '← →', 'Enter', '↑ ↓', 'Esc', 'D', 'P'];
const BUTTON_KEYS: [string, SentenceKey][] = [
  ['H', 'hint'],
  ['U Ctrl+Z', 'undo'],
  ['R Ctrl+Y', 'redo'],
  ['F', 'finish'],
  ['N', 'newGame'],
  ['M', 'menu'],
  ['? F1', 'help'],
];

const row = (keys: string, use: string): TemplateResult =>
  html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt>
    <dd>${use}</dd>`;

export function help({ words }: DialogScene): DialogContent {
  const body = html`<ul>
      ${words.list('rules').map((rule) => html`<li>${rule}</li>`)}
    </ul>
    <h3>${words.say('keys')}</h3>
    <dl class="keys">
      ${BOARD_KEYS.map((keys, index) => row(keys, words.list('keyUses')[index]))}
      ${BUTTON_KEYS.map(([keys, name]) => row(keys, words.say(name)))}
    </dl>`;
  return { title: words.say('help'), body };
}
