import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { SETTING_VALUES, type Settings } from '../../game/settings.js';
import type { Card } from '../../rules/cards.js';
import type { CardStyle } from '../decks/deck.js';
import { availableDecks } from '../decks/decks.js';
import { cardPicture } from '../decks/picture.js';
import { intentButton } from '../common/button.js';
import { type Scene } from '../common/scene.js';
import { choice, pickFileButton, toggle, type Choice, type DialogContent, type DialogScene } from './controls.js';

type Chosen = 'theme' | 'deck' | 'cardBack' | 'tap' | 'stockSide' | 'animation' | 'scoring' | 'finish';
/** The messages that name the values, such as `theme-green`. A value that has none is a type error. */
type ValueKey = { [Name in Chosen]: `${Name}-${Settings[Name]}` }[Chosen];
type Switch = 'fourColour' | 'sound' | 'hideClock';

const SAMPLE_WIDTH = 34;

const setter = (scene: Scene, name: keyof Settings) => (value: unknown) =>
  scene.dispatch({ type: 'change-settings', changes: { [name]: value } });

/** A setting that the page's attributes, pictures or colours override is left out: changing it would do nothing. */
function isOverridden({ model, isStyled }: DialogScene, name: keyof Settings): boolean {
  if (model.fixedSettings.includes(name)) return true;
  if (name === 'theme') return isStyled('--spider-table');
  if (name === 'cardBack') return isStyled('--spider-card-back') || isStyled('--spider-card-back-image');
  return name === 'fourColour' && model.cardImages !== null;
}

/** A deck or a back shows a sample over its name. The chip's own class gives a back its design. */
const withSample = (name: string, style: CardStyle, ...cards: (Card | null)[]): unknown =>
  html`<div class="sample">${cards.map((card) => cardPicture(style, card, SAMPLE_WIDTH))}</div>
    ${name}`;

/** One chip for each value of a setting, unless `custom` says otherwise. */
function chips<Name extends Chosen>(scene: DialogScene, name: Name, custom?: Partial<Choice<Settings[Name]>>): unknown {
  const { words, model } = scene;
  if (isOverridden(scene, name)) return nothing;
  return choice<Settings[Name]>({
    name,
    legend: words.say(`choose-${name}`),
    values: SETTING_VALUES[name] as readonly Settings[Chosen][] as Settings[Name][],
    label: (value) => words.say(`${name}-${value}` as ValueKey),
    chosen: model.settings[name],
    onChange: setter(scene, name),
    ...custom,
  });
}

function cardChoices(scene: DialogScene): unknown {
  const { words, model, cardStyle } = scene;
  if (model.cardImages !== null) return nothing;
  const { deck } = model.settings;
  return [
    chips(scene, 'deck', {
      values: [...availableDecks.keys()],
      label: (name) =>
        withSample(words.say(`deck-${name}`), { ...cardStyle, deck: availableDecks.get(name)! }, 'TS', 'QH'),
      // The deck may have been chosen on a page that loads its file.
      chosen: availableDecks.has(deck) ? deck : 'standard',
    }),
    chips(scene, 'cardBack', { label: (name) => withSample(words.say(`cardBack-${name}`), cardStyle, null) }),
  ];
}

/** A language's name for itself, which a player who is lost in another can still find. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

function languageChoice(scene: DialogScene): unknown {
  const { words, languages } = scene;
  if (languages.length === 0) return nothing;
  const named = languages
    .map((tag) => ({ tag, name: ownName(tag) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const option = ({ tag, name }: (typeof named)[number]): unknown =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === words.tag)}>${name}</option>`;
  // The page's own language is stored as `auto`, so that the site's pages in other languages keep theirs.
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    setter(scene, 'language')(value === languages[0] ? 'auto' : value);
  };
  return html`<label class="toggle">
    <span>${words.say('choose-language')}</span>
    <select name="language" @change=${choose}>
      ${named.map(option)}
    </select>
  </label>`;
}

const backup = (scene: DialogScene): unknown =>
  html`<div class="backup">
    ${scene.model.offers('export-data') ? html`<small>${scene.words.say('exportNote')}</small>` : nothing}
    ${intentButton(scene, 'export', 'export-data', { icon: 'save' })} ${pickFileButton(scene, 'import')}
    ${intentButton(scene, 'reset', 'reset-settings', { look: 'danger' })}
  </div>`;

export function settings(scene: DialogScene): DialogContent {
  const { words, model } = scene;
  const options = (name: Chosen): unknown => chips(scene, name);
  const onOff = (name: Switch): unknown =>
    isOverridden(scene, name) ? nothing : toggle(words.say(name), model.settings[name], setter(scene, name));
  const switchLight = (on: boolean): void => scene.dispatch({ type: 'switch-light', on });

  const body = html`<div class="fields">
    ${languageChoice(scene)} ${options('theme')} ${cardChoices(scene)}
    <div>
      ${onOff('fourColour')} ${onOff('sound')} ${onOff('hideClock')}
      ${model.can('switch-light') ? toggle(words.say('winLight'), model.settings.winLight, switchLight, words.say('peeks')) : nothing}
    </div>
    ${options('tap')} ${options('stockSide')} ${options('animation')} ${options('scoring')} ${options('finish')}
    ${backup(scene)}
  </div>`;
  return { title: words.say('settings'), body };
}
