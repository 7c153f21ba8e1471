import { css } from 'lit';

/**
 * Paper has a size of its own, and a browser does not wait for the cards to be laid out again. So the board is printed
 * as it is on the screen, scaled down to the width that there is, and the game is as tall as that makes it.
 */
export const printStyles = css`
  @media print {
    :host {
      height: auto !important;
      break-inside: avoid;
    }
    .toolbar,
    .default-size,
    .messages,
    .finish-place,
    dialog[open],
    .status .button {
      display: none;
    }
    /* Chromium prints a blank page if the size of a container depends on the height of the viewport. */
    .table {
      position: relative;
      display: block;
      container-type: normal;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    .frame {
      display: block;
      content-visibility: visible;
    }
    .status {
      padding-block: 4px;
    }
    .felt {
      container-type: inline-size;
    }
    .board {
      /* tan(atan2(a, b)) is a / b, which calc() cannot give for lengths. */
      --scale: min(1, tan(atan2(100cqw, var(--board-width))));
      position: relative;
      width: var(--board-width);
      height: var(--board-height);
      margin: 0 auto calc(var(--board-height) * (var(--scale) - 1));
      transform-origin: 0 0;
      scale: var(--scale);
    }
  }
`;
