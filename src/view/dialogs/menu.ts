import { html, nothing, type TemplateResult } from 'lit';
import type { IconName } from '../common/icons.js';
import { button } from '../common/button.js';
import type { SentenceKey } from '../../languages/words.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import { mayOpen, mayPeek, mayReview, sends, type PlainIntent, type DialogName } from '../common/scene.js';
import type { DialogContent, DialogScene } from './controls.js';

export function menu(scene: DialogScene): DialogContent {
  const { words, model, toggleFullScreen } = scene;
  const { state, readonly } = model;
  const item = (label: SentenceKey, icon: IconName, action: () => void, disabled = false): TemplateResult => {
    const closeAndAct = (): void => {
      scene.open(null);
      action();
    };
    return button(words.say(label), closeAndAct, { icon, disabled });
  };
  const command = (label: SentenceKey, icon: IconName, type: PlainIntent, disabled = false): TemplateResult =>
    item(label, icon, sends(scene, type), disabled);
  // Another dialog takes the menu's place at once, so the clock does not run in between.
  const link = (label: SentenceKey, icon: IconName, name: DialogName, disabled: boolean): TemplateResult =>
    button(words.say(label), () => scene.open(name), { icon, disabled });
  const page = (name: DialogName & SentenceKey & IconName, disabled = false): TemplateResult =>
    link(name, name, name, disabled);

  const isIdle = state.status !== 'playing' || state.paused;
  const coach = html`<div class="items coach" role="group" aria-labelledby="peek-note">
    <small id="peek-note">${words.say('peekNote')}</small>
    ${command('winningMove', 'star', 'winning-move', isIdle)} ${command('watch', 'play', 'watch', isIdle)}
    ${command('rescue', 'rescue', 'rescue', isIdle || !state.canUndo)}
  </div>`;
  const restart = command('restart', 'restart', 'restart', readonly || state.moveCount === 0);
  const games = html`${link('newGame', 'new', 'new-game', readonly)} ${restart} ${page('games', readonly)}
  ${page('calendar', readonly)} ${command('save', 'save', 'save-file')}
  ${item('open', 'open', scene.pickFile, readonly)}`;
  const body = html`<small class="subtitle">${fullGameName(words, model)}</small>
    <div class="items">${model.locked ? restart : games}</div>
    ${mayPeek(model) ? coach : nothing}
    <div class="items">
      ${model.assist === 'none' ? nothing : command('review', 'review', 'review', state.paused || !mayReview(model))}
      ${page('statistics')} ${page('settings')} ${mayOpen(model, 'share') ? page('share') : nothing} ${page('help')}
      ${toggleFullScreen && item('fullScreen', 'fullScreen', toggleFullScreen)}
    </div>`;
  return { title: words.say('menu'), body };
}
