import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ListedGame } from '../../game/library.js';
import { button } from '../common/button.js';
import { dealName, shortDate } from '../../languages/phrases/game-names.js';
import type { SentenceKey } from '../../languages/words.js';
import { formatTime } from '../../languages/phrases/table.js';
import { sends } from '../common/scene.js';
import { closingFirst, pickFileButton, suitSigns, type DialogContent, type DialogScene } from './controls.js';

/** The list may hold hundreds of games, and shows this many more at a time. */
const PAGE = 20;

export interface GamesDraft {
  listLength?: number;
}

/** The time of day for a game played today, and otherwise the date. */
function lastPlayed({ words }: DialogScene, playedAt: number): string {
  const date = new Date(playedAt);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? date.toLocaleTimeString(words.tag, { timeStyle: 'short' }) : shortDate(words, date);
}

function entry(scene: DialogScene, listed: ListedGame): TemplateResult {
  const { words, model } = scene;
  const { game, status, moveCount, elapsedMs, playedAt, line, guest } = listed;
  const open = (to: 'play' | 'redeal' | 'review') => (): void => {
    scene.open(null);
    scene.dispatch(to === 'review' ? { type: 'review-game', line } : { type: 'open-game', line, to });
  };
  const giveUp = (): void => scene.dispatch({ type: 'give-up', line });

  const isOnTable = line === model.line;
  const badges = { won: 'gameWon', 'given-up': 'gameGivenUp', playing: isOnTable ? 'gameOnTable' : null } as const;
  const badge = badges[status];
  const figures = [
    words.say('suitCount', { count: game.suits }),
    words.say('moveCount', { count: moveCount }),
    ...(model.settings.hideClock ? [] : [formatTime(elapsedMs)]),
  ];
  // Each button has a column of its own, which stays empty where it does not apply.
  const gap = html`<span></span>`;
  const actions = [
    status === 'won'
      ? gap
      : button(words.say('goOn'), open('play'), { look: status === 'playing' ? 'primary' : undefined }),
    model.offers('review-game')
      ? button(words.say('review'), open('review'), {
          disabled: moveCount === 0 || !model.can('review-game'),
          note: status === 'playing' && model.reviewCostsHint(line) ? words.say('costsHint') : undefined,
        })
      : nothing,
    status === 'playing'
      ? button(words.say('giveUp'), giveUp, { look: 'danger' })
      : button(words.say('playAgain'), open('redeal')),
  ];
  return html`<div class="game ${status}" role="group" aria-labelledby="game-${line}">
    <p id="game-${line}">
      <strong>${dealName(words, game)}</strong>
      ${badge ? html`<span class="badge ${status}">${words.say(badge)}</span>` : nothing}
      ${guest ? html`<span class="badge">${words.say('gameGuest')}</span>` : nothing}
    </p>
    <small>${lastPlayed(scene, playedAt)}</small>
    <small class="figures">${suitSigns(game.suits)}${figures.join(' · ')}</small>
    ${model.can('open-game') ? html`<div class="buttons">${actions}</div>` : nothing}
  </div>`;
}

function fileActions(scene: DialogScene): unknown {
  const { words, model } = scene;
  if (!model.offers('save-file')) return undefined;
  const save = closingFirst(scene, sends(scene, 'save-file'));
  return [
    button(words.say('save'), save, { icon: 'save', disabled: !model.can('save-file') }),
    pickFileButton(scene, 'open', closingFirst(scene, scene.pickFile)),
  ];
}

export function games(scene: DialogScene, draft: GamesDraft): DialogContent {
  const { words, model } = scene;
  const all = model.library.games;
  const section = (title: SentenceKey, listed: ListedGame[]): unknown =>
    listed.length === 0
      ? nothing
      : html`<h3>${words.say(title)}</h3>
          ${repeat(
            listed,
            ({ line }) => line,
            (each) => entry(scene, each),
          )}`;
  const { listLength = PAGE } = draft;
  const unfinished = all.filter(({ status }) => status === 'playing').slice(0, listLength);
  const ended = all.filter(({ status }) => status !== 'playing').slice(0, listLength - unfinished.length);
  const showMore = (): void => {
    draft.listLength = listLength + PAGE;
    scene.refresh();
  };
  const more = html`<p class="more">${button(words.say('showMore'), showMore)}</p>`;
  const body =
    all.length === 0
      ? html`<p class="nothing-yet">${words.say('noGames')}</p>`
      : [
          section('unfinishedGames', unfinished),
          section('recentGames', ended),
          all.length > listLength ? more : nothing,
        ];
  return { title: words.say('games'), body, actions: fileActions(scene) };
}
