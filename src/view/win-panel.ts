import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import { formatTime, gameName } from './messages/phrases.js';
import { joined } from './panels.js';
import { mayPeek, sends, type Scene } from './scene.js';
import { figure } from './toolbar.js';

export function winPanel(scene: Scene): TemplateResult {
  const { words, model } = scene;
  const { state, settings } = model;
  const actions = [
    button(words.say('newGame'), () => scene.open('new-game'), { look: 'primary' }),
    mayPeek(model) ? button(words.say('review'), sends(scene, 'review')) : nothing,
    button(words.say('share'), () => scene.open('share')),
  ];
  return html`<div class="panel win" part="message">
    <h2>${words.say('won')}</h2>
    <small>${joined(gameName(words, model.game), state.assisted && words.say('assisted'))}</small>
    <dl>
      ${settings.scoring === 'none' ? nothing : figure(words.say('score'), state.score)}
      ${figure(words.say('moves'), state.moveCount)}
      ${settings.hideClock ? nothing : figure(words.say('time'), formatTime(state.elapsedMs))}
    </dl>
    <div class="actions">${model.readonly || model.toolbar === 'none' ? nothing : actions}</div>
  </div>`;
}
