import { css } from 'lit';

export const flourishStyles = css`
  .flourish {
    position: absolute;
    z-index: 2147483647;
    opacity: 0;
    pointer-events: none;
  }
  .shine {
    border-radius: var(--radius);
    background: linear-gradient(160deg, #ffe9a033, #fffb 45%, #ffe9a033 70%);
    box-shadow:
      0 0 0 var(--ring) var(--accent),
      0 0 0.5em 0.12em var(--accent);
  }
  /* Two rings of sparks, cut out of rays. */
  .burst {
    --rings: radial-gradient(closest-side, #0000 42%, #000 62%, #0000 64% 70%, #000 97%, #0000);
    background: repeating-conic-gradient(#0000, #fff6d0 1deg 2deg, var(--accent) 3deg, #0000 4deg 20deg);
    -webkit-mask-image: var(--rings);
    mask-image: var(--rings);
  }
`;
