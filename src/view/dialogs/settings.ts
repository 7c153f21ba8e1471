import { html, nothing } from 'lit';
import { SETTING_VALUES, type Settings } from '../../game/settings.js';
import type { ListKey } from '../messages/language.js';
import { mayPeek } from '../scene.js';
import { choice, dataActions, toggle, type DialogContent, type DialogScene } from './controls.js';

type Switch = 'fourColour' | 'sound' | 'hideClock' | 'winLight';

export function settings(scene: DialogScene): DialogContent {
  const { words, model } = scene;
  const setter = (name: keyof Settings) => (value: unknown) =>
    scene.dispatch({ type: 'change-settings', changes: { [name]: value } });
  // A setting that the page's attributes hold is left out: changing it would do nothing.
  const options = (name: keyof Settings, labels = name as ListKey): unknown =>
    model.fixedSettings.includes(name)
      ? nothing
      : choice<unknown>({
          name,
          labels: words.list(labels),
          values: SETTING_VALUES[name],
          chosen: model.settings[name],
          onChange: setter(name),
        });
  const onOff = (name: Switch, note?: string): unknown =>
    toggle(words.say(name), model.settings[name], setter(name), note);

  const body = html`<div class="fields">
    ${options('theme')} ${options('cardBack')}
    <div>
      ${onOff('fourColour')} ${onOff('sound')} ${onOff('hideClock')}
      ${mayPeek(model) ? onOff('winLight', words.say('peeks')) : nothing}
    </div>
    ${options('tap')} ${options('stockSide')} ${options('animation')} ${options('scoring')}
    ${options('finish', 'finishing')}
  </div>`;
  return { title: words.say('settings'), body, actions: dataActions(scene, 'reset-settings') };
}
