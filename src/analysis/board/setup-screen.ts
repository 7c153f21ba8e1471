// Entering a position.

import { html, nothing, type TemplateResult } from 'lit';
import { cardSign } from '../../languages/phrases/coach.js';
import { SUITS, type Card, type Suit } from '../../rules/cards.js';
import { countOf } from '../../rules/deck.js';
import { button } from '../../view/common/button.js';
import { AnalysedLine } from '../../add-on/line.js';
import { chips, counter } from './controls.js';
import type { Desk, Screen } from './desk.js';
import { listGames } from './games-screen.js';
import { renderGrid } from './grid.js';
import { suitSign } from './keypad.js';
import * as setups from './setup.js';
import type { LayoutName, EnteredCards, SetupFault } from './setup.js';
import { isBlank } from './work.js';

const MOST_FACE_DOWN = 5;

function faultSentence({ words, say }: Desk, fault: SetupFault): string {
  if (fault.code === 'surplus') return say('surplus', { card: cardSign(words, fault.card) });
  return say(fault.code, fault.code === 'count' ? fault : { column: fault.column + 1 });
}

function renderOptions({ words, say }: Desk, setup: EnteredCards, set: (setup: EnteredCards) => void): TemplateResult {
  const sign = (suit: Suit): TemplateResult =>
    html`<span role="img" aria-label=${words.say(`suit-${suit}`)}>${suitSign(words, suit)}</span>`;
  const suits = SUITS.map((suit) => {
    const isOn = setup.deck.includes(suit);
    return { label: sign(suit), isOn, press: () => set(setups.withSuit(setup, suit, !isOn)) };
  });
  const layouts = (Object.keys(setups.LAYOUTS) as LayoutName[]).map((layout) => ({
    label:
      layout === 'any'
        ? say('underWay')
        : html`<span>${say('newDeal')}<small dir="ltr">${setups.LAYOUTS[layout].join('\u200a')}</small></span>`,
    isOn: layout === setup.layout,
    press: () => set(setups.withLayout(setup, layout)),
  }));
  const runs = setups.inForce(setup).home;
  const home = [...new Set(setup.deck)].map((suit) =>
    counter(sign(suit), countOf(runs, suit), countOf(setup.deck, suit), (count) =>
      set(setups.withHome(setup, suit, count)),
    ),
  );
  return html`<div class="options">
    <div class="row suits"><span>${words.say('suits')}</span>${chips(words.say('suits'), suits)}</div>
    <div class="row layouts">${chips(say('position'), layouts)}</div>
    ${
      setup.layout === 'any'
        ? html`<div class="row">
            ${counter(say('rows'), setup.rows, setups.STOCK_ROWS, (rows) => set({ ...setup, rows }))}
            <div class="row" role="group" aria-label=${say('home')}><span>${say('home')}</span>${home}</div>
          </div>`
        : nothing
    }
    <label class="row">
      <input type="checkbox" .checked=${setup.relaxed} @change=${() => set({ ...setup, relaxed: !setup.relaxed })} />
      ${words.say('relaxed')}
    </label>
  </div>`;
}

export function setupScreen(desk: Desk, setup: EnteredCards): Screen {
  const { words, say, bench, back } = desk;
  const { at, columns, deck } = setups.inForce(setup);
  const isUnderWay = setup.layout === 'any';
  const set = (next: EnteredCards): void => desk.change({ setup: next });
  const analyse = (done: EnteredCards): void =>
    desk.change({ line: new AnalysedLine(setups.positionOf(done), { relaxed: done.relaxed }) });
  const enter = (card: Card): void => {
    const next = setups.enter(setup, card);
    // A new deal is whole with its tenth card.
    if (isUnderWay || setups.faultOf(next)) set(next);
    else analyse(next);
  };
  const erase = (): void => set(setups.erase(setup));
  const goBy = (step: number) => (): void => set(setups.goToColumn(setup, at.column + step));
  const { down } = columns[at.column];
  const setFaceDown = (count: number): void => void (isUnderWay && set(setups.withFaceDown(setup, count)));
  const fault = setups.faultOf(setup);

  const grid = renderGrid(words, {
    columns,
    at,
    choose: (slot) => set({ ...setup, at: slot }),
    nextLabel: (column) => (isUnderWay || columns[column].up.length === 0 ? say('addCard') : undefined),
  });
  const faceDown = Array.from({ length: Math.max(down, MOST_FACE_DOWN) + 1 }, (_, count) => ({
    label: count,
    isOn: count === down,
    press: () => setFaceDown(count),
  }));
  // A column that is yet to be entered is no news.
  const isNews = fault && (fault.code !== 'bare' || fault.column < at.column);
  const panel = html`<div class="prompt">
      <p id="prompt" role="status">
        ${say(isUnderWay ? 'enterColumn' : 'whichCard', { column: at.column + 1 })}
        <small class=${isNews ? 'warning' : 'typing'}>${isNews ? faultSentence(desk, fault) : say('typing')}</small>
      </p>
      ${button(say('erase'), erase, { icon: 'erase', look: 'bare', repeats: true })}
      ${isUnderWay ? button(say('nextColumn'), goBy(1), { repeats: true }) : nothing}
    </div>
    ${isUnderWay ? html`<div class="row downs"><span>${say('faceDown')}</span>${chips(say('faceDown'), faceDown)}</div>` : nothing}`;
  return {
    name: 'setup',
    form: [renderOptions(desk, setup, set), grid],
    panel,
    request: { deck, candidates: setups.candidates(setup), enter, erase },
    actions: [
      bench.canGoBack ? button(say('back'), back, { icon: 'previous', look: 'bare' }) : nothing,
      button(words.say('games'), () => desk.show(listGames(bench.shelf.games())), { disabled: bench.shelf.isEmpty }),
      isBlank({ setup })
        ? button(say('paste'), () => desk.begin({ draft: '' }))
        : button(words.say('new'), () => desk.begin({ setup: setups.newSetup(deck, setup.layout) })),
      button(say('analyse'), () => analyse(setup), { look: 'primary', disabled: fault !== null }),
    ],
    keys: {
      ArrowLeft: goBy(-1),
      ArrowRight: goBy(1),
      ArrowUp: () => setFaceDown(down + 1),
      ArrowDown: () => setFaceDown(down - 1),
      ...(bench.canGoBack && { Escape: back }),
    },
  };
}
