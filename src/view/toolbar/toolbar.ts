import { html, nothing, type TemplateResult } from 'lit';
import { button, intentButton } from '../common/button.js';
import type { Scene } from '../common/scene.js';

/** The same buttons in the same places for the whole game. */
export function renderToolbar(scene: Scene): TemplateResult {
  const { model, words } = scene;
  const newGame = button(words.say('new'), () => scene.open('new-game'), {
    icon: 'new',
    disabled: !model.canOpen('new-game'),
  });
  return html`<div class="toolbar" part="toolbar">
    ${model.offers('new-game') ? newGame : nothing}
    ${(['undo', 'redo', 'hint'] as const).map((name) => intentButton(scene, name, name, { icon: name, repeats: true }))}
    ${button(words.say('menu'), () => scene.open('menu'), { icon: 'menu' })}
    <slot name="toolbar"></slot>
  </div>`;
}
