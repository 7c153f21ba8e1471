import { css } from 'lit';

export const helpStyles = css`
  .help h3 {
    margin: 1.1em 0 0.4em;
    font-size: 1em;
  }
  .rules {
    display: grid;
    gap: 10px;
    margin: 0;
    padding: 0;
  }
  .rules li {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .example {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 3px;
    width: 148px;
    min-height: 76px;
    padding: 8px 0;
    border-radius: 10px;
    background: var(--felt);
    color: var(--felt-text);
    direction: ltr;
  }
  .example .icon {
    width: 16px;
  }
  /* A pile shows each card's index, as a column does. A stack shows only their edges. */
  .example .pile .picture + .picture {
    margin-top: -28px;
  }
  .example .pile .back + .picture {
    margin-top: -41px;
  }
  .example .mixed :first-child > canvas {
    filter: sepia(0.35) brightness(0.9);
  }
  .example .stack {
    display: flex;
  }
  .example .stack .picture + .picture {
    margin-left: -29px;
  }
  @media (width < 360px) {
    .rules li {
      flex-direction: column;
      align-items: stretch;
      gap: 6px;
    }
    .example {
      gap: 10px;
      width: auto;
      min-height: 0;
    }
  }

  .keys {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.55em 0.8em;
  }
  kbd {
    margin-inline-end: 4px;
    padding: 1px 6px;
    border: 1px solid #0004;
    border-radius: 5px;
    background: var(--spider-panel, #fff);
    font: inherit;
    font-size: 0.86em;
  }
`;
