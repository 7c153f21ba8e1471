import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { sends, type Scene } from './scene.js';

export const figure = (label: string, value: unknown): TemplateResult =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

export const verdictLight = (verdict: string, label: string): TemplateResult =>
  html`<span class="light ${verdict}">${label}</span>`;

/** Score, moves, time and the "Can I still win?" light. */
export function renderStatus({ model, words }: Scene): TemplateResult {
  const { state, settings, winLight } = model;
  return html`<div class="status" part="status">
    <dl>
      ${settings.scoring === 'none' ? nothing : figure(words.say('score'), state.score)}
      ${figure(words.say('moves'), state.moveCount)}
      ${settings.hideClock ? nothing : figure(words.say('time'), html`<span class="clock"></span>`)}
    </dl>
    ${
      winLight &&
      html`<div title="${words.say('winLight')} ${words.say('peeks')}">
        ${verdictLight(winLight, words.say(winLight))}
      </div>`
    }
  </div>`;
}

export function renderToolbar(scene: Scene): TemplateResult {
  const { model, words } = scene;
  const { state, readonly } = model;
  const command = (name: 'undo' | 'redo' | 'hint', enabled: boolean): TemplateResult =>
    button(words.say(name), sends(scene, name), { icon: name, disabled: readonly || !enabled });
  const offersFinish = state.canFinish && !readonly;
  return html`<div class="toolbar" part="toolbar">
    ${button(words.say('new'), () => scene.open('new-game'), { icon: 'new', disabled: readonly })}
    ${command('undo', state.canUndo)} ${command('redo', state.canRedo)}
    ${model.assist === 'none' ? nothing : command('hint', state.status === 'playing' && !model.review)}
    ${offersFinish ? button(words.say('finish'), sends(scene, 'finish'), { icon: 'finish', look: 'primary' }) : nothing}
    ${button(words.say('menu'), () => scene.open('menu'), { icon: 'menu' })}
  </div>`;
}
