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
    min-width: min(14em, 90%);
    padding: min(1.2em, 20px);
    text-align: center;
  }
`;
