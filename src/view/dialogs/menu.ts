import { html, nothing, type TemplateResult } from 'lit';
import type { DialogName } from '../../game/intent.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import type { SentenceKey } from '../../languages/words.js';
import { button, type ButtonOptions } from '../common/button.js';
import type { IconName } from '../common/icons.js';
import { sends, type PlainIntent } from '../common/scene.js';
import type { DialogContent, DialogScene } from './controls.js';

export function menu(scene: DialogScene): DialogContent {
  const { words, model, toggleFullScreen } = scene;
  const item = (label: SentenceKey, action: () => void, options: ButtonOptions): TemplateResult => {
    const closeAndAct = (): void => {
      scene.open(null);
      action();
    };
    return button(words.say(label), closeAndAct, options);
  };
  const command = (label: SentenceKey, icon: IconName, type: PlainIntent, note?: string): unknown =>
    model.offers(type) ? item(label, sends(scene, type), { icon, note, disabled: !model.can(type) }) : nothing;
  // Another dialog takes the menu's place at once, so the clock does not run in between.
  const link = (label: SentenceKey, icon: IconName, name: DialogName): TemplateResult =>
    button(words.say(label), () => scene.open(name), { icon, disabled: !model.canOpen(name) });
  const page = (name: DialogName & SentenceKey & IconName): TemplateResult => link(name, name, name);

  const coach = html`<div class="items coach" role="group" aria-labelledby="peek-note">
    <small id="peek-note">${words.say('peekNote')}</small>
    ${command('winningMove', 'star', 'winning-move')} ${command('watch', 'play', 'watch')}
    ${command('rescue', 'rescue', 'rescue')}
  </div>`;
  const restart = command('restart', 'restart', 'restart');
  const games = html`${link('newGame', 'new', 'new-game')} ${restart} ${page('games')} ${page('calendar')}
  ${command('save', 'save', 'save-file')}
  ${item('open', scene.pickFile, { icon: 'open', disabled: !model.can('open-file') })}`;
  const body = html`<small class="subtitle">${fullGameName(words, model)}</small>
    <div class="items">${model.offers('new-game') ? games : restart}</div>
    ${model.offers('watch') ? coach : nothing}
    <div class="items">
      ${command('review', 'review', 'review', model.reviewCostsHint ? words.say('costsHint') : undefined)}
      ${page('statistics')} ${page('settings')} ${model.canOpen('share') ? page('share') : nothing} ${page('help')}
      ${toggleFullScreen && item('fullScreen', toggleFullScreen, { icon: 'fullScreen' })}
    </div>`;
  return { title: words.say('menu'), body };
}
