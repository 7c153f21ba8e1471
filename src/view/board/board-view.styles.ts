import { css } from 'lit';

export const boardStyles = css`
  .board {
    --radius: var(--spider-card-radius, calc(var(--card-width) * 0.08));
    --ring: max(2px, var(--card-width) * 0.03);
    position: absolute;
    inset: 0;
    contain: strict;
    direction: ltr;
    outline: none;
    -webkit-touch-callout: none;
  }
  .watermark {
    position: absolute;
    top: 55%;
    left: 50%;
    width: 64cqmin;
    translate: -50% -50%;
    fill: none;
    stroke: #ffffff12;
    stroke-width: 0.35;
    pointer-events: none;
  }
  /* Three points whose places on the screen say how the page has scaled or turned the board. */
  .corners i {
    position: absolute;
    top: 0;
    left: 0;
  }
  .corners :nth-child(2) {
    left: 100%;
  }
  .corners :nth-child(3) {
    top: 100%;
  }

  .spot,
  .home,
  .finish-place {
    position: absolute;
    top: var(--y);
    left: var(--x);
    width: var(--width);
    height: var(--height);
  }
  .spot {
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    touch-action: manipulation;
  }
  .spot span {
    position: absolute;
    inset: 0;
  }
  .playable [part='stock'] {
    cursor: pointer;
  }
  .home,
  .spent span,
  .spot[part='column']::before {
    border: 1px solid #ffffff29;
    border-radius: var(--radius);
    background: #0000001f;
  }
  .home {
    display: flex;
    align-items: center;
    justify-content: end;
    font-size: clamp(11px, var(--card-width) / 8, 15px);
    text-align: center;
  }
  .home.to-left {
    flex-direction: row-reverse;
  }
  /* The words keep to the middle of what the runs have left. */
  .home:not(.downward) p {
    width: calc(var(--free) - 2 * var(--card-width));
  }
  .home.downward {
    flex-direction: column;
    gap: 0.3em;
    padding-bottom: 0.7em;
  }
  .home > * {
    opacity: 0.85;
  }
  .home span {
    flex: none;
    width: var(--card-width);
  }
  .home p {
    padding: 0 0.2em;
  }
  .home b {
    display: block;
    font-size: 1.2em;
    font-weight: 600;
    letter-spacing: 0.1em;
  }
  /* Across the foot of the stock's top card. */
  .rows-left {
    position: absolute;
    z-index: 1;
    top: calc(var(--top) + var(--card-height) + 4px);
    left: calc(var(--left) + var(--card-width) / 2);
    padding: 0 0.4em;
    border: 1px solid #f3dfa6;
    border-radius: 1em;
    background: #11141c;
    color: #f3dfa6;
    font-size: clamp(10px, var(--card-width) / 6.5, 18px);
    line-height: 1.25;
    translate: -50% -100%;
    pointer-events: none;
  }
  .spot::before,
  .spot::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    height: var(--card-height);
    border-radius: var(--radius);
    pointer-events: none;
  }
  .spot[data-mark]::before {
    border: var(--ring) solid var(--accent);
  }
  .spot[data-mark='over']::before {
    background: #fff4;
  }
  /*
   * The keyboard's place: two rings, so that one of them shows against both cards and felt. A focus that the page gave
   * without a ring never comes to match :focus-visible.
   */
  .spot:focus-visible::after,
  .keyboard-leads .spot:focus::after {
    z-index: 1;
    height: var(--pile);
    outline: 3px solid;
    outline-offset: 1px;
    box-shadow: 0 0 0 6px #000a;
  }
  /* Column numbers are for the digit keys, and for a hint that names a column. */
  .numbered [data-number]::before,
  .keyboard-used [data-number]::before {
    content: attr(data-number);
    position: absolute;
    inset: auto 0 calc(100% + 1px);
    font-size: clamp(11px, var(--card-width) / 7, 15px);
    line-height: 1.1;
  }
  .last-move {
    position: absolute;
    width: var(--card-width);
    height: 7px;
    padding: 4px calc(var(--card-width) * 0.3) 0;
    background: var(--accent) content-box;
    opacity: 0.7;
    translate: var(--x) var(--y);
    will-change: translate;
    pointer-events: none;
  }
  .last-move.from {
    padding-inline: calc(var(--card-width) * 0.44);
    opacity: 0.45;
  }
`;
