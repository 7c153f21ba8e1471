import { html, nothing, type TemplateResult } from 'lit';
import { dealOfDay } from '../../game/daily.js';
import type { GameChoices } from '../../game/intent.js';
import type { TableModel } from '../../game/model.js';
import { SETTING_VALUES } from '../../game/settings.js';
import { readDealNumber } from '../../input/deal-number.js';
import { button } from '../common/button.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import type { SentenceKey } from '../../languages/words.js';
import { choice, suitsChoice, toggle, type DialogContent, type DialogScene } from './controls.js';

const DEAL_KINDS = ['random', 'daily', 'number'] as const;

/** The dialog's fields, which count for nothing until the player starts the game. */
export interface NewGameDraft extends GameChoices {
  kind: (typeof DEAL_KINDS)[number];
  number: string;
  refused?: boolean;
}

export const newGameDraft = ({ nextGame, game }: TableModel): NewGameDraft => ({
  ...nextGame,
  kind: 'random',
  number: String(game.deal ?? ''),
});

/** Only the page can open this dialog where it chooses the game itself. */
function fixedGame(scene: DialogScene): DialogContent {
  const { words, model } = scene;
  const restart = (): void => {
    scene.open(null);
    scene.dispatch({ type: 'restart' });
  };
  const body = html`<p>${words.say('fixedGame')}</p>
    <small>${fullGameName(words, model)}</small>`;
  const disabled = !model.can('restart');
  return { title: words.say('newGame'), body, actions: button(words.say('restart'), restart, { disabled }) };
}

export function newGame(scene: DialogScene, draft: NewGameDraft): DialogContent {
  const { words } = scene;
  if (!scene.model.can('new-game')) return fixedGame(scene);
  const change = (changes: Partial<NewGameDraft>): void => {
    Object.assign(draft, { refused: false }, changes);
    scene.dispatch({ type: 'expect-game', choices: { ...draft } });
    scene.refresh();
  };
  // No form is submitted: a sandboxed frame would refuse to.
  const start = (): void => {
    const { suits, difficulty, relaxed, faceUp, kind } = draft;
    const deal = kind === 'number' ? readDealNumber(draft.number) : undefined;
    if (kind === 'number' && !deal) return change({ refused: true });
    scene.open(null);
    if (kind === 'daily')
      scene.dispatch({ type: 'open-day', deal: dealOfDay(new Date()), choices: { suits, relaxed, faceUp } });
    else scene.dispatch({ type: 'new-game', deal, choices: { suits, difficulty, relaxed, faceUp } });
  };
  const startOnEnter = (event: KeyboardEvent): void => {
    // On a button Enter presses that, and in an input method it only confirms the digits.
    if (event.key !== 'Enter' || event.isComposing || (event.target as Element).matches('button')) return;
    event.preventDefault();
    start();
  };
  const field = <Name extends keyof NewGameDraft>(
    name: Name,
    legend: SentenceKey,
    values: readonly NewGameDraft[Name][],
    label: (value: NewGameDraft[Name]) => unknown,
    breakAt?: number,
  ): TemplateResult => {
    const onChange = (value: NewGameDraft[Name]): void => change({ [name]: value });
    return choice({ name, legend: words.say(legend), values, label, chosen: draft[name], breakAt, onChange });
  };

  const suits = suitsChoice(scene, draft.suits, (count) => change({ suits: count }));
  const kinds = field('kind', 'choose-deal', DEAL_KINDS, (kind) => words.say(`deal-${kind}`));
  const grades = field(
    'difficulty',
    'choose-difficulty',
    SETTING_VALUES.difficulty,
    (grade) => words.say(`difficulty-${grade}`),
    SETTING_VALUES.difficulty.indexOf('easy'),
  );
  const difficulty = html`${grades} <small>${words.say('difficultyNote')}</small>`;
  const daily = button(words.say('calendar'), () => scene.open('calendar'), { icon: 'calendar' });
  const number = html`<label class="field">
      ${words.say('dealNumber')}
      <input
        inputmode="numeric"
        autocomplete="off"
        aria-invalid=${Boolean(draft.refused)}
        aria-describedby="bad-deal"
        .value=${draft.number}
        @input=${(event: Event) => change({ number: (event.target as HTMLInputElement).value })}
      />
    </label>
    <small id="bad-deal" class="error" role="alert">${draft.refused ? words.say('badDeal') : nothing}</small>`;
  const body = html`<div class="fields" @keydown=${startOnEnter}>
    ${suits} ${kinds}
    <div class="deal-details">${{ random: difficulty, daily, number }[draft.kind]}</div>
    <div>
      ${toggle(words.say('relaxed'), draft.relaxed, (relaxed) => change({ relaxed }))}
      ${toggle(words.say('faceUp'), draft.faceUp, (faceUp) => change({ faceUp }))}
    </div>
  </div>`;
  const actions = button(words.say('start'), start, { look: 'primary', autofocus: true });
  return { title: words.say('newGame'), body, actions };
}
