import { css } from 'lit';

/** A hint's panel. A long plan's panel has a fixed width, so that its buttons stay put. */
export const hintStyles = css`
  .title,
  .sentence {
    display: block;
  }
  .sentence {
    font-weight: 400;
  }
  .whole {
    display: inline-block;
  }
  button.reason {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    text-decoration: underline var(--reason);
    cursor: pointer;
  }

  .plan {
    width: 62em;
    max-width: 100%;
  }
  .plan > p {
    max-width: none;
  }
  .plan .actions {
    flex-wrap: nowrap;
    gap: 4px;
  }
  .plan .actions .button:not(.bare) {
    flex: auto;
    padding-inline: 0.6em;
  }
  .roomy {
    display: contents;
  }
  @container (width < 26em) {
    .roomy {
      display: none;
    }
  }
  @container (width < 39em) {
    .plan .actions {
      order: 1;
      width: 100%;
    }
  }
  @container (width > 44em) and (height >= 30em) {
    .plan {
      padding: 8px 10px 10px 5px;
    }
  }
  @container (aspect-ratio > 4/3) and (height < 30em) {
    .plan {
      width: 80em;
    }
    .hint :is(.title, .sentence, small) {
      display: inline;
    }
    .hint :is(.title, .sentence:not(:empty)) {
      margin-inline-end: 0.7em;
    }
    .dock .hint > p {
      max-width: none;
    }
  }
`;
