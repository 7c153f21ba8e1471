import { css } from 'lit';

/**
 * A browser works a card's style out again on most frames in which it moves, and parses every var() each time.
 * So cards take their size and corners from their parent, and their other lengths from its font size, a card's width.
 */
export const cardStyles = css`
  .cards {
    width: var(--card-width);
    height: var(--card-height);
    border-radius: var(--radius);
    font-size: var(--card-width);
    /* A card is a picture whose colours carry meaning. */
    forced-color-adjust: none;
  }
  .card {
    position: absolute;
    width: inherit;
    height: inherit;
    contain: strict;
    border-radius: inherit;
    background-color: var(--paper);
    box-shadow:
      0 0 0 1px #0004,
      0 0 0.04em #0004;
  }
  .back {
    border: max(1px, 0.028em) solid;
    border-color: var(--paper);
    background-color: var(--back);
    background-image:
      repeating-linear-gradient(45deg, #fff3 0 1px, #0000 0 max(4px, 0.07em)),
      repeating-linear-gradient(-45deg, #fff3 0 1px, #0000 0 max(4px, 0.07em));
  }
  /* Hides the face of a card for the first half of its turn. */
  .cover,
  .card svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .cover {
    z-index: 1;
    border-radius: inherit;
  }
  /* A forced dark mode takes a small picture for an icon and turns its black ink white. The card clips the rest. */
  .card .face {
    height: max(100%, 400px);
  }

  .card svg {
    --robe: #27477f;
    --trim: #c8372d;
    color: var(--spider-black, #1b1f2a);
    fill: currentColor;
  }
  [data-card$='H'] svg,
  [data-card$='D'] svg {
    --robe: #c8372d;
    --trim: #27477f;
    color: var(--spider-red, #c4161c);
  }
  .four-colour [data-card$='D'] svg {
    --robe: #2563c9;
    --trim: #c8372d;
    color: var(--spider-diamonds, #1453c4);
  }
  .four-colour [data-card$='C'] svg {
    --robe: #1f7a41;
    color: var(--spider-clubs, #0b6b2c);
  }
  .card .emblem {
    width: 84%;
    height: auto;
    margin: auto;
    border: max(1px, 0.015em) solid;
    border-radius: 50%;
    background: var(--back);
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

  .paper {
    fill: var(--paper);
  }
  .blocked .paper {
    fill: color-mix(in srgb, var(--paper) 85%, #1a2830);
  }
  .playable .movable {
    cursor: grab;
    touch-action: none;
  }
  .card.in-stock {
    pointer-events: none;
  }
  .card.buried:not(.moving) {
    visibility: hidden;
    content-visibility: hidden;
  }
  .card.buried {
    box-shadow: 0 0 0 1px #0003;
  }
  .card.held {
    box-shadow:
      0 0 0 1px #0004,
      0 0.08em 0.18em #0006;
    will-change: translate;
  }
  .card[data-mark] {
    box-shadow:
      0 0 0 var(--ring) var(--accent),
      0 0 calc(var(--ring) * 4) var(--accent);
  }
  /* The ring is shifted down, so that it does not cover the index of the card behind. */
  .card[data-mark='source']:not(.in-stock) {
    box-shadow:
      0 0 0 1px #b58500,
      0 var(--ring) 0 var(--ring) var(--accent);
  }
  [data-mark='source'] .paper,
  [data-mark='over'] .paper {
    fill: color-mix(in srgb, var(--paper) 70%, var(--accent));
  }
`;
