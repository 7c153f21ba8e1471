import { css } from 'lit';

export const pauseStyles = css`
  .pause-cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: #0007;
  }
  .paused {
    flex-direction: column;
    align-items: stretch;
    gap: 0.8em;
    min-width: 14em;
    padding: 1.2em;
    text-align: center;
  }
`;
