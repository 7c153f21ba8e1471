import { html, nothing, type TemplateResult } from 'lit';
import type { TableModel } from '../../game/model.js';
import type { Card } from '../../rules/cards.js';
import { icon } from '../common/icons.js';
import type { CardStyle } from '../decks/deck.js';
import { cardPicture } from '../decks/picture.js';
import type { SentenceKey } from '../../languages/words.js';
import type { DialogContent, DialogScene } from './controls.js';

const KEYS: [keys: string, use: SentenceKey][] = [
  ['1…9 0', 'key-digits'],
  ['← →', 'key-columns'],
  ['Enter', 'key-enter'],
  ['↑ ↓', 'key-count'],
  ['Esc', 'key-escape'],
  ['D', 'key-deal'],
  ['H', 'hint'],
  ['P', 'key-plan'],
  ['J', 'previous'],
  ['K', 'next'],
  ['G', 'playStage'],
  ['A', 'playPlan'],
  ['U Ctrl+Z', 'undo'],
  ['R Ctrl+Y', 'redo'],
  ['F', 'finish'],
  ['S', 'pauseGame'],
  ['N', 'newGame'],
  ['M', 'menu'],
  ['? F1', 'help'],
];

/** These have another name on some countries' keyboards. */
const KEY_NAMES: Record<string, SentenceKey> = { Ctrl: 'ctrlKey', Enter: 'enterKey', Esc: 'escapeKey' };

const HINT_USES: SentenceKey[] = ['hint', 'key-plan', 'previous', 'next', 'playStage', 'playPlan'];

/** Whether the page leaves the player this use of a key. */
function isOffered({ offers, toolbar }: TableModel, use: SentenceKey): boolean {
  if (use === 'newGame') return toolbar === 'full' && offers('new-game');
  if (use === 'menu') return toolbar === 'full';
  return offers('hint') || !HINT_USES.includes(use);
}

const RULES = ['goal', 'build', 'runs', 'mixed', 'deal', 'pointer'] as const;

const CARD_WIDTH = 34;

/** A picture for each of the `RULES` but the last, which is about the pointer. Null is a face-down card. */
function rulePictures(style: CardStyle): TemplateResult[] {
  const cards = (className: string, ...pile: (Card | null)[]): TemplateResult =>
    html`<div class=${className}>${pile.map((card) => cardPicture(style, card, CARD_WIDTH))}</div>`;
  const arrow = icon('arrow');
  return [
    html`${cards('pile', 'KS', 'QS', 'JS')} … ${cards('pile', '3S', '2S', 'AS')}`,
    html`${cards('pile', '7H')} ${arrow} ${cards('pile', '8S', '7H')}`,
    html`${cards('pile', null, '6H', '5H')} ${arrow} ${cards('pile', '7S', '6H', '5H')}`,
    html`${cards('pile mixed', '6S', '5H')} ${icon('close')} ${cards('pile', '7S')}`,
    html`${cards('stack', null, null)} ${arrow} ${cards('pile', '8S', '4S')} ${cards('pile', '3H', 'QH')}`,
  ];
}

const keyRow = (keys: string, use: string): TemplateResult =>
  html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt>
    <dd>${use}</dd>`;

export function help({ words, model, cardStyle }: DialogScene): DialogContent {
  const pictures = rulePictures(cardStyle);
  const rule = (name: (typeof RULES)[number], index: number): TemplateResult =>
    html`<li>
      ${pictures[index] ? html`<div class="example" aria-hidden="true">${pictures[index]}</div>` : nothing}
      <p>${words.say(`rule-${name}`)}</p>
    </li>`;
  const named = (keys: string): string =>
    keys.replace(/\w+/g, (key) => (KEY_NAMES[key] ? words.say(KEY_NAMES[key]) : key));
  const offered = KEYS.filter(([, use]) => isOffered(model, use));
  const { scoring } = model.settings;
  const score =
    scoring === 'none'
      ? nothing
      : html`<h3>${words.say('score')}</h3>
          <p>${words.say(`score-${scoring}`)}</p>`;
  const body = html`<ul class="rules">
      ${RULES.map(rule)}
    </ul>
    ${score}
    <section class="key-help">
      <h3>${words.say('keys')}</h3>
      <dl class="keys">${offered.map(([keys, name]) => keyRow(named(keys), words.say(name)))}</dl>
    </section>`;
  return { title: words.say('help'), body };
}
