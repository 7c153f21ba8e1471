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
    top: 60%;
    left: 50%;
    width: 64cqmin;
    translate: -50% -50%;
    color: #ffffff1c;
    stroke-width: 0.35;
    pointer-events: none;
  }

  .spot,
  .home,
  .slot {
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
  .slot,
  .spent [part='stock'] span,
  .spot[part='column']::before {
    border: 1px solid #fff3;
    border-radius: var(--radius);
    background: #0002;
  }
  .slot:only-child::after {
    content: attr(data-tally);
    position: absolute;
    inset: auto 0 0.6em;
    opacity: 0.8;
    text-align: center;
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
    background: color-mix(in srgb, #0000 70%, var(--accent));
  }
  /* The keyboard's place: two rings, so that one of them shows against both cards and felt. */
  .spot:focus-visible::after {
    z-index: 150;
    height: var(--pile);
    outline: 3px solid;
    outline-offset: 1px;
    box-shadow: 0 0 0 6px #000a;
  }
  [data-number]::before {
    content: attr(data-number);
    position: absolute;
    inset: -15px 0 auto;
    font-size: 11px;
    line-height: 13px;
    opacity: 0.9;
  }
  /* The last move stays marked under the columns that it left and joined. */
  [data-last] span::after {
    content: '';
    position: absolute;
    inset: calc(var(--pile) + 4px) 30% auto;
    border-top: 3px solid var(--accent);
    border-radius: 2px;
    opacity: 0.7;
  }
  [data-last='from'] span::after {
    inset-inline: 44%;
    opacity: 0.45;
  }

  .arrow {
    position: absolute;
    inset: 0;
    z-index: 190;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #2a2000b0;
    stroke-width: calc(var(--ring) * 1.5 + 3px);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .arrow path + path {
    stroke: var(--accent);
    stroke-width: calc(var(--ring) * 1.5);
  }
`;
