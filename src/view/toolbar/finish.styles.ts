import { css } from 'lit';

export const finishStyles = css`
  .finish-place {
    --focus: var(--felt-text);
    display: grid;
    place-content: center;
  }
  /* A long word makes the button wider than the stock, and it must not grow off the table. */
  .tray-left .finish-place {
    justify-content: start;
  }
  .tray-right .finish-place {
    justify-content: end;
  }
  .finish-place .button {
    flex-direction: column;
    gap: 0;
    width: max-content;
    min-width: var(--width);
    height: var(--height);
    padding: 0 4px;
    box-shadow: 0 2px 10px #0005;
    font-size: clamp(11px, var(--width) / 6, 18px);
    animation: appear 0.2s;
  }
  .finish-place .icon {
    width: 2em;
    height: 2em;
  }
`;
