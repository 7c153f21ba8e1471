// What lies on the felt under the cards: a button for each column and for the stock, and the home piles' tray.
import { html, nothing, type TemplateResult } from 'lit';
import type { TableModel } from '../../game/model.js';
import type { Hand } from '../../input/hand.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Move } from '../../rules/position.js';
import type { Words } from '../../languages/words.js';
import { columnName } from '../../languages/phrases/table.js';
import { indexOf } from '../../languages/phrases/indices.js';
import { isCompact } from '../decks/deck.js';
import { pixels } from '../common/pixels.js';
import type { Scene } from '../common/scene.js';
import { fanBounds, type Layout } from './layout.js';
import type { Marks } from './marks.js';
import type { Placements } from './placement.js';

/** A spot is a place that the keyboard can be on. The stock comes after the columns. */
export const STOCK_SPOT = COLUMN_COUNT;

/** Finish lies on the spent stock, and Enter there presses it. */
export const isFinishOnStock = ({ board, can, toolbar }: TableModel): boolean =>
  toolbar === 'full' && board?.stock.length === 0 && can('finish');

export interface SpotsView {
  layout: Layout;
  placements: Placements;
  marks: Marks;
  hand: Hand;
  /** The spot that Tab stops on. */
  cursor: number;
}

/** From the top of a column to the foot of its last card. */
function pileHeight({ layout, placements }: SpotsView, column: number): number {
  const lane = layout.columns[column];
  return (placements.columns[column].at(-1) ?? lane).y - lane.y + layout.cardHeight;
}

function renderColumn({ model, words }: Scene, view: SpotsView, column: number): TemplateResult {
  const { layout, placements, marks, hand, cursor } = view;
  const lane = layout.columns[column];
  const cards = placements.columns[column];
  // Only the focus ring needs it, and each change costs a layout.
  const pile = column === cursor ? pileHeight(view, column) : 0;
  return html`<button
    class="spot"
    part="column"
    value=${column}
    aria-label=${columnName(words, cards, column)}
    aria-disabled=${!model.playable}
    aria-pressed=${hand.run?.from === column || nothing}
    tabindex=${column === cursor ? 0 : -1}
    data-mark=${(cards.length === 0 && marks.landing[column]) || nothing}
    ${pixels({ ...lane, pile })}
  >
    <span data-number=${column + 1} ?data-reason=${model.reasonMarks?.columns.includes(column)}></span>
  </button>`;
}

function renderStock({ model, words }: Scene, { layout, placements, cursor }: SpotsView): TemplateResult {
  const rows = placements.stock.length / COLUMN_COUNT;
  const box = fanBounds(layout.stock, layout);
  const top = placements.stock.at(-1);
  return html`<button
    class="spot ${rows ? '' : 'spent'}"
    part="stock"
    value=${STOCK_SPOT}
    aria-label=${words.say(rows ? 'stock' : isFinishOnStock(model) ? 'finish' : 'no-stock', { count: rows })}
    aria-disabled=${!model.playable}
    tabindex=${cursor === STOCK_SPOT ? 0 : -1}
    ${pixels({ ...box, pile: box.height })}
  >
    <span></span>
    ${top ? html`<b class="rows-left" ${pixels({ left: top.x - box.x, top: top.y - box.y })}>×${rows}</b>` : nothing}
  </button>`;
}

/** A tray that says what it is for, at the end that the runs reach last. */
function renderHome({ words, cardStyle }: Scene, layout: Layout, count: number): TemplateResult {
  const { tray, home, cardWidth } = layout;
  const box = fanBounds(home, layout);
  const [king, ace] = (['KS', 'AS'] as const).map((card) => indexOf(card, cardStyle.letters));
  const hasRoomForWords = count < RUNS_TO_WIN / 2;
  const name = hasRoomForWords && (tray || !isCompact(cardWidth)) ? words.say('homeName') : nothing;
  return html`<div
    class="home ${tray ? (home.reach.x > 0 ? 'to-right' : 'to-left') : 'downward'}"
    part="home"
    role="img"
    aria-label=${words.say('home', { count })}
    ${pixels({ ...box, free: box.width * (1 - count / RUNS_TO_WIN) })}
  >
    <p>${name}<b>${hasRoomForWords ? `${king}–${ace}` : nothing}</b></p>
    <span>${count}/${RUNS_TO_WIN}</span>
  </div>`;
}

/** Small bars under the columns that the last move left and joined. */
function renderLastMove(move: Move | null, view: SpotsView): unknown {
  if (move?.type !== 'move') return nothing;
  return (['from', 'to'] as const).map((end) => {
    const { x, y } = view.layout.columns[move[end]];
    return html`<div class="last-move ${end}" ${pixels({ x, y: y + pileHeight(view, move[end]) })}></div>`;
  });
}

/** A screen reader on a phone has no arrow keys to take only a part of a run with. */
function renderRunSizer(words: Words, hand: Hand): unknown {
  if (!hand.run || hand.movable(hand.run.from) < 2) return nothing;
  const { from, count } = hand.run;
  const takeFewer = (): void => hand.pick({ from, count: count - 1 || hand.movable(from) });
  return html`<button class="unseen" tabindex="-1" @click=${takeFewer}>${words.say('fewer')}</button>`;
}

export const renderSpots = (scene: Scene, view: SpotsView): unknown => [
  view.layout.columns.map((_, column) => renderColumn(scene, view, column)),
  renderStock(scene, view),
  renderHome(scene, view.layout, scene.model.board!.home.length),
  renderLastMove(scene.model.lastMove, view),
  renderRunSizer(scene.words, view.hand),
];

/** The spot that an event happened on, if any. */
export function spotOf({ target }: Event): number | undefined {
  const spot = (target as Element).closest<HTMLButtonElement>('.spot');
  return spot ? Number(spot.value) : undefined;
}
