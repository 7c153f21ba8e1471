import { html, nothing, type TemplateResult } from 'lit';
import { fanBounds, type Layout } from '../board/layout.js';
import { button } from '../common/button.js';
import { pixels } from '../common/pixels.js';
import { sends, type Scene } from '../common/scene.js';

export const figure = (label: string, value: unknown): TemplateResult =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

export const verdictLight = (verdict: string, label: string): TemplateResult =>
  html`<span class="light ${verdict}">${label}</span>`;

function pauseButton(scene: Scene): TemplateResult {
  const { state, readonly } = scene.model;
  const disabled = readonly || state.status !== 'playing';
  return state.paused
    ? button(scene.words.say('resumeGame'), sends(scene, 'resume-game'), { icon: 'play', look: 'bare', disabled })
    : button(scene.words.say('pauseGame'), sends(scene, 'pause-game'), { icon: 'pause', look: 'bare', disabled });
}

/** Score, moves, time, the "Can I still win?" light and Pause. */
export function renderStatus(scene: Scene): TemplateResult {
  const { model, words } = scene;
  const { state, settings, winLight } = model;
  return html`<div class="status" part="status">
    <dl>
      ${settings.scoring === 'none' ? nothing : figure(words.say('score'), state.score)}
      ${figure(words.say('moves'), state.moveCount)}
      ${settings.hideClock ? nothing : figure(words.say('time'), html`<span class="clock"></span>`)}
    </dl>
    ${
      winLight &&
      html`<div class="verdict" title="${words.say('winLight')} ${words.say('peeks')}">
        ${verdictLight(winLight, words.say(winLight))}
      </div>`
    }
    ${pauseButton(scene)}
  </div>`;
}

/** The same buttons in the same places for the whole game. */
export function renderToolbar(scene: Scene): TemplateResult {
  const { model, words } = scene;
  const { state, readonly } = model;
  const command = (name: 'undo' | 'redo' | 'hint', enabled: boolean): TemplateResult =>
    button(words.say(name), sends(scene, name), { icon: name, disabled: readonly || state.paused || !enabled });
  const newGame = button(words.say('new'), () => scene.open('new-game'), { icon: 'new', disabled: readonly });
  return html`<div class="toolbar" part="toolbar">
    ${model.locked ? nothing : newGame} ${command('undo', model.trial?.canUndo ?? state.canUndo)}
    ${command('redo', state.canRedo && !model.trial)}
    ${model.assist === 'none' ? nothing : command('hint', state.status === 'playing' && !model.review && !model.trial)}
    ${button(words.say('menu'), () => scene.open('menu'), { icon: 'menu' })}
    <slot name="toolbar"></slot>
  </div>`;
}

/**
 * Finish has the place of the stock, which is empty by then. It stays there while the game plays itself out, so that
 * the second half of a double click does not land on the felt and stop that.
 */
export function renderFinish(scene: Scene, layout: Layout): unknown {
  const { state, autoplay, playable, board } = scene.model;
  const isFinishing = autoplay?.mode === 'finish';
  if (!playable || scene.model.trial || board!.stock.length > 0 || !(state.canFinish || isFinishing)) return nothing;
  const finish = (event: Event): void => {
    // The second half of a double click that dealt the last row must not start Finish.
    if ((event as MouseEvent).detail < 2) scene.dispatch({ type: 'finish' });
  };
  return html`<div class="finish-place" ${pixels({ ...fanBounds(layout.stock, layout) })}>
    ${button(scene.words.say('finish'), finish, { icon: 'finish', look: 'primary', disabled: isFinishing })}
  </div>`;
}
