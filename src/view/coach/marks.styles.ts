import { css } from 'lit';

/** Gold is a move to make. Red is the player's own mistaken move, and blue what a reason speaks of. */
export const markStyles = css`
  .table {
    --mistake: #ff6257;
    --reason: #38b6ff;
  }
  .board.mistaken {
    --accent: var(--mistake);
  }
  .card[data-mark='reason'] {
    box-shadow: 0 0 0 var(--ring) var(--reason);
  }
  /* Only a strip of a covered card shows, so it is tinted too. */
  .card[data-mark='reason']::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--reason);
    opacity: 0.4;
    mix-blend-mode: multiply;
  }
  .numbered [data-reason]::before {
    inset-inline: 20%;
    border-radius: 6px;
    background: var(--reason);
    color: #00202f;
    font-weight: 700;
  }
  .reason::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.9em;
    margin-inline-end: 0.45em;
    border: 2px solid var(--reason);
    border-radius: 3px;
    vertical-align: -0.1em;
  }
  .reason[aria-pressed='true']::before {
    background: var(--reason);
  }
`;
