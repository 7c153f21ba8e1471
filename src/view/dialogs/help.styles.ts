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
    filter: brightness(0.87);
  }
  .example .stack {
    display: flex;
  }
  .example .stack .picture + .picture {
    margin-left: -29px;
  }
  @media (width < 22.5em) {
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
  /* A phone has no keys, unless the player has pressed one. */
  @media (pointer: coarse) {
    .table:not(.keyboard-used) .key-help {
      display: none;
    }
  }
  @media (width < 18em) {
    .keys {
      grid-template-columns: 1fr;
    }
  }
  kbd {
    display: inline-block;
    margin-inline-end: 4px;
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--button);
    font: inherit;
    font-size: 0.86em;
  }
`;
