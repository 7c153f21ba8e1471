import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { rankOf, suitOf, type Card, type Rank } from '../../rules/cards.js';
import { COURTS, type Layer } from './courts.js';
import { pip, RANK_STROKES, SPIDER_BODY, SPIDER_LEGS, WEB } from './shapes.js';

// A card is 100 units wide and 140 tall.
const CENTRE_X = 50;
const CENTRE_Y = 70;
const SIDE_PIP_X = [26, 74];

/** For ace to ten: the heights of the pips that come in pairs, and of those on the centre line. */
const PIP_ROWS: [pairs: number[], singles: number[]][] = [
  [[], [70]],
  [[], [42, 98]],
  [[], [41, 70, 99]],
  [[42, 98], []],
  [[42, 98], [70]],
  [[41, 70, 99], []],
  [[41, 70, 99], [55]],
  [
    [41, 70, 99],
    [55, 85],
  ],
  [[38, 59, 81, 102], [70]],
  [
    [38, 59, 81, 102],
    [49, 91],
  ],
];

/** All of a card's pips as one path, which is far cheaper to build and paint than an element for each. */
function pips(card: Card): string {
  const rank = rankOf(card);
  const size = rank === 1 ? 56 : rank < 7 ? 25 : rank < 9 ? 23 : 20;
  const place = (x: number, y: number): string => pip(suitOf(card), x, y, y > CENTRE_Y ? -size : size);
  const [pairs, singles] = PIP_ROWS[rank - 1];
  const sides = pairs.flatMap((y) => SIDE_PIP_X.map((x) => place(x, y)));
  return [...sides, ...singles.map((y) => place(CENTRE_X, y))].join('');
}

const paint = (layers: Layer[]): TemplateResult[] => layers.map(([name, path]) => svg`<path class=${name} d=${path}/>`);

/** Rank and suit side by side, 100 units by 50. */
const index = (card: Card, transform: string, compact = false): TemplateResult =>
  svg`<g class="index" transform=${transform}>
    <path class="rank" transform="translate(15 9.5) scale(.8)" d=${RANK_STROKES[card[0] as Rank]}/>
    <path d=${compact ? pip(suitOf(card), 74, 25.5, 38) : pip(suitOf(card), 68, 26, 30)}/>
  </g>`;

function body(card: Card, compact: boolean): unknown {
  const suit = suitOf(card);
  const court = COURTS[card[0]];
  if (court && compact) return svg`<g class="court" transform="translate(50 58) scale(1.12)">${paint(court)}</g>`;
  if (compact) return paint([['pips', pip(suit, CENTRE_X, 96, 66)]]);
  if (!court) return [paint([['pips', pips(card)]]), index(card, 'translate(100 140) scale(-.5)')];
  return svg`<g class="court" transform="translate(50 32)">
    ${paint([['niche', 'M-42 100V2q0-4 4-4h76q4 0 4 4v98z'], ['pips', pip(suit, -31, 9, 15)], ...court])}
  </g>`;
}

/**
 * A `compact` face has one large suit in place of the pips, for cards too small to count them on.
 * The paper is part of the picture, since a forced dark mode blackens CSS backgrounds and leaves pictures alone.
 */
export const cardFace = (card: Card, compact: boolean, indexScale: number): TemplateResult =>
  html`<svg class="face" viewBox="0 0 100 140" preserveAspectRatio="xMinYMin">
    <path class="paper" d="M-2-2h104v144H-2z" />
    ${index(card, `scale(${indexScale})`, compact)}${guard([card, compact], () => body(card, compact))}
  </svg>`;

/** The spider in its web, for the stock. */
export const emblem = html`<svg class="emblem" viewBox="-60 -60 120 120" aria-hidden="true">
  ${paint([
    ['web', WEB],
    ['legs', SPIDER_LEGS],
    ['spider', SPIDER_BODY],
  ])}
</svg>`;

export const watermark = html`<svg class="watermark web" viewBox="-55 -55 110 110" aria-hidden="true">
  <path d=${WEB} />
</svg>`;
