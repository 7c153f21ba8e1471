import { css } from 'lit';

export const cardStyles = css`
  .card {
    --ink: var(--spider-black, #1b1f2a);
    --robe: #27477f;
    --trim: #c8372d;
    position: absolute;
    width: var(--card-width);
    height: var(--card-height);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow:
      0 0 0 1px #0004,
      0 0 calc(var(--unit) * 4) #0004;
    color: var(--ink);
    /* A card is a picture whose colours carry meaning. */
    forced-color-adjust: none;
  }
  .card[data-card$='H'],
  .card[data-card$='D'] {
    --ink: var(--spider-red, #c4161c);
    --robe: #c8372d;
    --trim: #27477f;
  }
  .four-colour .card[data-card$='D'] {
    --ink: var(--spider-diamonds, #1453c4);
    --robe: #2563c9;
    --trim: #c8372d;
  }
  .four-colour .card[data-card$='C'] {
    --ink: var(--spider-clubs, #0b6b2c);
    --robe: #1f7a41;
  }
  .card svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    fill: currentColor;
    pointer-events: none;
  }

  /* The back. It stays on a face-up card, unseen, for the first half of a flip. */
  .card::before {
    --weave: #fff3 0 max(1px, var(--unit)), #0000 0 max(4px, var(--unit) * 7);
    content: '';
    position: absolute;
    inset: 0;
    border: max(1px, var(--unit) * 3.5) solid var(--paper);
    border-radius: inherit;
    background:
      repeating-linear-gradient(45deg, var(--weave)), repeating-linear-gradient(-45deg, var(--weave)), var(--back);
  }
  .card[data-card]::before {
    z-index: 1;
    opacity: 0;
  }
  .card .emblem {
    inset: 22.2% 11%;
    width: 78%;
    height: 55.6%;
    border-radius: 50%;
    background: var(--back);
    box-shadow: 0 0 0 max(1px, var(--unit) * 1.5) #f3dfa6;
    color: #f3dfa6;
  }
  .web,
  .legs,
  .rank {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .web {
    stroke-opacity: 0.5;
  }
  .legs {
    stroke-width: 2.5;
  }
  .rank {
    stroke-width: 7.5;
  }
  .index {
    transform: scale(var(--index));
  }
  .foot {
    transform: translate(100px, 140px) scale(-0.5);
  }

  .court {
    stroke: #2a2230;
    stroke-width: 0.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .court .pips {
    stroke: none;
  }
  .niche {
    fill: #e9c46a38;
    stroke: #c79a35;
  }
  .robe {
    fill: var(--robe);
  }
  .trim {
    fill: var(--trim);
  }
  .gold {
    fill: #efbb3f;
  }
  .skin {
    fill: #fbdcbf;
  }
  .hair {
    fill: #9a5626;
  }
  .silver {
    fill: #d3d8e0;
  }
  .white {
    fill: #fff;
  }
  .lips {
    fill: #d3303a;
    stroke-width: 0.4;
  }
  .line {
    fill: none;
  }
  .dots {
    stroke-width: 2.6;
  }
  .beads {
    stroke: #e3a51f;
    stroke-width: 4;
  }

  .card.blocked {
    background: linear-gradient(#1a283026 0 0), var(--paper);
  }
  .card.movable {
    cursor: grab;
    touch-action: none;
  }
  .card.stock {
    pointer-events: none;
  }
  .card.buried:not(.moving) {
    visibility: hidden;
  }
  .card.buried {
    box-shadow: 0 0 0 1px #0003;
  }
  .card.held {
    box-shadow:
      0 0 0 1px #0004,
      0 calc(var(--unit) * 8) calc(var(--unit) * 18) #0006;
    will-change: translate;
  }
  .card[data-mark] {
    box-shadow:
      0 0 0 var(--ring) var(--accent),
      0 0 calc(var(--ring) * 4) var(--accent);
  }
  /* The ring is shifted down, so that it does not cover the index of the card behind. */
  .card[data-mark='source']:not(.stock) {
    box-shadow:
      0 0 0 1px #b58500,
      0 var(--ring) 0 var(--ring) var(--accent);
  }
  .card[data-mark='source'],
  .card[data-mark='over'] {
    background: linear-gradient(#ffd54a55 0 0), var(--paper);
  }
`;
