import { html, nothing } from 'lit';
import { SETTING_VALUES, type Settings } from '../../game/settings.js';
import type { Card } from '../../rules/cards.js';
import type { CardStyle } from '../decks/deck.js';
import { availableDecks } from '../decks/decks.js';
import { cardPicture } from '../decks/picture.js';
import type { ListKey } from '../messages/language.js';
import { mayPeek, type Scene } from '../scene.js';
import { choice, dataActions, toggle, type DialogContent, type DialogScene } from './controls.js';

type Switch = 'fourColour' | 'sound' | 'hideClock' | 'winLight';

const SAMPLE_WIDTH = 34;

const setter = (scene: Scene, name: keyof Settings) => (value: unknown) =>
  scene.dispatch({ type: 'change-settings', changes: { [name]: value } });

/** A setting that the page's attributes, pictures or colours override is left out: changing it would do nothing. */
function isOverridden({ model, isStyled }: DialogScene, name: keyof Settings): boolean {
  if (name === 'theme') return isStyled('--spider-table');
  if (name === 'cardBack') return isStyled('--spider-card-back') || isStyled('--spider-card-back-image');
  if (name === 'deck' || name === 'fourColour') return model.cardImages !== null;
  return model.fixedSettings.includes(name);
}

/** The decks and the backs, each with a sample. */
function cardChoices(scene: DialogScene): unknown {
  const { words, model, cardStyle } = scene;
  if (isOverridden(scene, 'deck')) return nothing;
  const label = (name: string, style: Partial<CardStyle>, ...cards: (Card | null)[]): unknown =>
    html`<div class="sample">${cards.map((card) => cardPicture({ ...cardStyle, ...style }, card, SAMPLE_WIDTH))}</div>
      ${name}`;
  const decks = [...availableDecks].map(([name, deck]) => label(words.say(`deck-${name}`), { deck }, 'TS', 'QH'));
  const [backTitle, ...backNames] = words.list('cardBack');
  // Each chip's own class gives its sample the design.
  const backs = backNames.map((name) => label(name, {}, null));
  const { deck, cardBack } = model.settings;
  return [
    choice({
      name: 'deck',
      labels: [words.say('deck'), ...decks],
      values: [...availableDecks.keys()],
      // The deck may have been chosen on a page that loads its file.
      chosen: availableDecks.has(deck) ? deck : 'standard',
      onChange: setter(scene, 'deck'),
    }),
    isOverridden(scene, 'cardBack')
      ? nothing
      : choice({
          name: 'cardBack',
          labels: [backTitle, ...backs],
          values: SETTING_VALUES.cardBack,
          chosen: cardBack,
          onChange: setter(scene, 'cardBack'),
        }),
  ];
}

export function settings(scene: DialogScene): DialogContent {
  const { words, model } = scene;
  const options = (name: keyof Settings, labels = name as ListKey): unknown =>
    isOverridden(scene, name)
      ? nothing
      : choice<unknown>({
          name,
          labels: words.list(labels),
          values: SETTING_VALUES[name],
          chosen: model.settings[name],
          onChange: setter(scene, name),
        });
  const onOff = (name: Switch, note?: string): unknown =>
    isOverridden(scene, name) ? nothing : toggle(words.say(name), model.settings[name], setter(scene, name), note);

  const body = html`<div class="fields">
    ${options('theme')} ${cardChoices(scene)}
    <div>
      ${onOff('fourColour')} ${onOff('sound')} ${onOff('hideClock')}
      ${mayPeek(model) ? onOff('winLight', words.say('peeks')) : nothing}
    </div>
    ${options('tap')} ${options('stockSide')} ${options('animation')} ${options('scoring')}
    ${options('finish', 'finishing')}
  </div>`;
  return { title: words.say('settings'), body, actions: dataActions(scene, 'reset-settings') };
}
