import { css } from 'lit';

export const arrowStyles = css`
  .arrow {
    position: absolute;
    inset: 0;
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
