import { css } from 'lit';

export const gamesStyles = css`
  .nothing-yet {
    padding: 1.5em 0 2em;
    text-align: center;
  }
  .more {
    display: grid;
  }
  .game {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 2px 8px;
    margin-bottom: 8px;
    padding: 8px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }
  .game .suit-signs {
    height: 0.85em;
    margin-inline-end: 6px;
  }
  .game strong {
    margin-inline-end: 4px;
    font-weight: 600;
  }
  .game :is(.figures, .buttons) {
    grid-column: 1 / -1;
  }
  .game .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 6px;
  }
  /* Equal, unless a word is too long for its share. */
  .game .buttons > * {
    flex: 1 1 30%;
  }
  .game .button {
    padding: 0 0.3em;
    font-size: 0.93em;
    line-height: 1.1;
  }
  .badge {
    padding: 1px 8px;
    border-radius: 1em;
    background: var(--button);
    font-size: 0.82em;
    white-space: nowrap;
  }
  .badge.won {
    background: var(--chosen);
    color: var(--accent-ink);
    font-weight: 600;
  }

  @media (width >= 560px) and (height < 480px) {
    .game {
      grid-template-columns: 1fr auto 22em;
    }
    .game .figures {
      grid-column: 1 / 3;
    }
    .game .buttons {
      grid-area: 1 / 3 / 3;
      align-self: center;
      margin: 0;
    }
  }
  @media (width < 18em) {
    .game {
      grid-template-columns: 1fr;
    }
  }
  @media (width < 400px) {
    .game .button {
      font-size: 0.85em;
    }
  }
`;
