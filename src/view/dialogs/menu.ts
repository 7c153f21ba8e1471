import { html, nothing, type TemplateResult } from 'lit';
import type { DialogName } from '../../game/intent.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import type { SentenceKey } from '../../languages/words.js';
import { addedTo } from '../common/add-ons.js';
import { button } from '../common/button.js';
import type { IconName } from '../common/icons.js';
import { iconButton } from '../common/panel.js';
import { sends, type PlainIntent } from '../common/scene.js';
import { closingFirst, type DialogContent, type DialogScene } from './controls.js';

/** An item that closes its dialog and sends an intent. It is left out where the page does not offer that. */
function command(scene: DialogScene, label: SentenceKey, icon: IconName, type: PlainIntent, note?: string): unknown {
  const { words, model } = scene;
  if (!model.offers(type)) return nothing;
  return button(words.say(label), closingFirst(scene, sends(scene, type)), { icon, note, disabled: !model.can(type) });
}

/** Three rows: this game, the player's games, and the rest. */
export function menu(scene: DialogScene): DialogContent {
  const { words, model, toggleFullScreen } = scene;
  // Another dialog takes the menu's place at once, so the clock does not run in between.
  const link = (label: SentenceKey, icon: IconName, name: DialogName): TemplateResult =>
    button(words.say(label), () => scene.open(name), { icon, disabled: !model.canOpen(name) });
  const page = (name: DialogName & SentenceKey & IconName): TemplateResult => link(name, name, name);

  const hasOtherGames = model.offers('new-game');
  // Games holds the files, but a game that is only for reading can be saved and has no Games.
  const games = model.canOpen('games') ? page('games') : command(scene, 'save', 'save', 'save-file');
  const items = [
    hasOtherGames && model.toolbar === 'none' ? link('newGame', 'new', 'new-game') : nothing,
    command(scene, 'restart', 'restart', 'restart'),
    command(scene, 'review', 'review', 'review', model.reviewCostsHint() ? words.say('costsHint') : undefined),
    model.offers('watch') ? link('solver', 'eye', 'solver') : nothing,
    hasOtherGames ? [games, page('calendar')] : nothing,
    page('statistics'),
    model.canOpen('share') ? page('share') : nothing,
    page('settings'),
    page('help'),
  ];
  const body = html`<small class="subtitle">${fullGameName(words, model)}</small>
    <div class="items">${items}</div>
    <div class="added-items">${addedTo('menu', scene)}</div>`;
  const tool = toggleFullScreen && iconButton(scene, 'fullScreen', 'fullScreen', closingFirst(scene, toggleFullScreen));
  return { title: words.say('menu'), tool, body };
}

/** All the help that peeks. */
export function solver(scene: DialogScene): DialogContent {
  const { words } = scene;
  const body = html`<small class="subtitle" id="peek-note">${words.say('peekNote')}</small>
    <div class="peeks" role="group" aria-labelledby="peek-note">
      ${command(scene, 'winningMove', 'star', 'winning-move', words.say('winningMoveNote'))}
      ${command(scene, 'watch', 'play', 'watch', words.say('watchNote'))}
      ${command(scene, 'rescue', 'rescue', 'rescue', words.say('rescueNote'))}
    </div>`;
  return { title: words.say('solver'), body };
}
