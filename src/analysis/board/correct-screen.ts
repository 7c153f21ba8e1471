// Putting a wrong card right, without losing the moves.

import { html } from 'lit';
import { faceUpCards } from '../../languages/phrases/table.js';
import { button } from '../../view/common/button.js';
import type { AnalysedLine } from '../../add-on/line.js';
import type { Desk, Screen } from './desk.js';
import { renderGrid } from './grid.js';
import { setupOf } from './setup.js';

export function correctScreen(desk: Desk, line: AnalysedLine, id?: number): Screen {
  const { words, say } = desk;
  const { board, gaps } = line;
  const shown = board.columns.map((cards) => cards.filter(({ card }) => card));
  const column = shown.findIndex((cards) => cards.some((card) => card.id === id));
  const back = (): void => desk.show();
  const form = renderGrid(words, {
    columns: board.columns.map((cards, index) => ({
      down: cards.length - shown[index].length - Number(gaps.some((gap) => gap.column === index)),
      up: faceUpCards(cards),
    })),
    at: { column, index: shown[column]?.findIndex((card) => card.id === id) },
    choose: (slot) => desk.show({ name: 'correct', id: shown[slot.column][slot.index].id }),
  });
  return {
    name: 'correct',
    form,
    panel: html`<div class="prompt">
      <p id="prompt" role="status">
        ${say(id === undefined ? 'chooseWrong' : 'chooseRight')}<small>${say('correctNote')}</small>
      </p>
    </div>`,
    request: {
      deck: line.start.deck,
      candidates: id === undefined ? [] : line.candidates(id),
      enter: (card) => desk.change({ line: line.name(id!, card) }),
    },
    actions: [
      button(words.say('cancel'), back),
      button(say('editPosition'), () => desk.begin({ setup: setupOf(line) })),
    ],
    keys: { Escape: back },
  };
}
