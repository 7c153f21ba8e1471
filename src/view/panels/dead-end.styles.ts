import { css } from 'lit';

export const deadEndStyles = css`
  /* On a narrow table the close button keeps to the first row, and the other buttons share the second. */
  .dead-end .actions .button {
    flex-grow: 1;
    padding-inline: 0.6em;
  }
  @container (width <= 54em) {
    .dead-end .actions {
      order: 1;
      width: 100%;
    }
  }

  @container (width < 30em) {
    .dead-end .actions {
      display: grid;
      grid-auto-columns: minmax(min-content, 1fr);
      grid-auto-flow: column;
      gap: 4px;
    }
    .dead-end .actions .button {
      padding-inline: 0.3em;
      font-size: 0.93em;
    }
    .dead-end .actions:empty {
      display: none;
    }
  }
  @container (aspect-ratio > 4/3) and (height < 30em) and (width > 39em) {
    .dead-end .actions {
      order: 0;
      width: auto;
    }
  }
`;
