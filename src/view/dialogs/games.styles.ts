import { css } from 'lit';

export const gamesStyles = css`
  .nothing-yet {
    padding: 1.5em 0 2em;
    text-align: center;
  }
  .game {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 2px 8px;
    margin-bottom: 8px;
    padding: 8px 10px 10px;
    border: 1px solid #8885;
    border-inline-start: 4px solid #8888;
    border-radius: 10px;
  }
  .game.playing {
    border-inline-start-color: #d97706;
  }
  .game.won {
    border-inline-start-color: var(--accent);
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
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    margin-top: 6px;
  }
  .game .button {
    padding: 0 0.2em;
    font-size: 0.93em;
    line-height: 1.1;
    overflow-wrap: anywhere;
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
  @media (width < 400px) {
    .game .button {
      font-size: 0.85em;
    }
  }
`;
