// The list of the games that have been entered.

import { html, nothing, type TemplateResult } from 'lit';
import { formatDate } from '../../languages/phrases/game-names.js';
import type { Card } from '../../rules/cards.js';
import { isWon } from '../../rules/position.js';
import { button } from '../../view/common/button.js';
import type { Desk, GameList, ListedWork, Screen } from './desk.js';
import { cardFace } from './keypad.js';
import { timeOf, type ShelvedWork } from './shelf.js';
import type { Work } from './work.js';

/** The start of a text is enough to know it by. */
const SHOWN_CHARACTERS = 80;

/** Reading a game replays it, so only this many are read at a time. */
const PAGE = 20;

export function listGames(unread: Iterator<ShelvedWork>, listed: ListedWork[] = [], next = unread.next()): GameList {
  const games = [...listed];
  for (; !next.done && games.length < listed.length + PAGE; next = unread.next()) games.push(next.value);
  return { name: 'games', games, more: next.done ? undefined : (shown) => listGames(unread, shown, next) };
}

function titleOf({ words, say }: Desk, { line, setup }: Work): string {
  const deck = line?.start.deck ?? setup?.deck;
  if (!deck) return say('text');
  const moves = line && words.say('moveCount', { count: line.moves.length });
  return `${words.say('suitCount', { count: new Set(deck).size })} · ${moves ?? say('halfEntered')}`;
}

/** A game is known by the last card of each column. */
function renderSample({ words }: Desk, { line, setup, draft }: Work): TemplateResult {
  if (draft !== undefined) return html`<code dir="ltr">${draft.trim().slice(0, SHOWN_CHARACTERS)}</code>`;
  if (line && isWon(line.position)) return html`<span>${words.say('won')}</span>`;
  const cards =
    line?.board.columns.map((cards) => cards.findLast(({ card }) => card)?.card) ??
    setup!.columns.map(({ up }) => up.at(-1));
  const slot = (card?: Card | null): TemplateResult =>
    html`<span class="slot ${card ? '' : 'next'}">${card ? cardFace(words, card) : nothing}</span>`;
  return html`<span class="dealt" dir="ltr">${cards.map(slot)}</span>`;
}

export function gamesScreen(desk: Desk, list: GameList): Screen {
  const { games, more } = list;
  const { words, say, bench } = desk;
  const back = (): void => desk.show();
  const renderGame = (game: ListedWork): TemplateResult => {
    const { key, work, isRemoved } = game;
    const resume = (): void => {
      bench.resume(game);
      desk.show();
    };
    const toggle = (): void => {
      if (!isRemoved) bench.remove(key);
      const next = isRemoved ? { key: bench.shelf.put(work), work } : { ...game, isRemoved: true };
      desk.show({ ...list, games: games.map((other) => (other === game ? next : other)) });
    };
    const time = new Date(timeOf(key));
    return html`<li>
      <button class="game" ?disabled=${isRemoved} @click=${resume}>
        <span class="row">
          <b>${isRemoved ? say('removed') : titleOf(desk, work)}</b>
          <small
            >${formatDate(words, time, { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' })}</small
          >
        </span>
        ${renderSample(desk, work)}
      </button>
      ${button(isRemoved ? words.say('undo') : say('remove'), toggle, { icon: isRemoved ? 'undo' : 'close', look: 'bare', topic: titleOf(desk, work) })}
    </li>`;
  };
  return {
    name: 'games',
    form: html`<h2>${words.say('games')}</h2>
      <ol>
        ${games.map(renderGame)}
      </ol>
      ${more && button(words.say('showMore'), () => desk.show(more(games)))}`,
    actions: button(say('back'), back),
    keys: { Escape: back },
  };
}
