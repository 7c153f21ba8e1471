import { css } from 'lit';

export const dailyWinStyles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 0.9em;
    box-sizing: border-box;
    width: 100%;
    margin-bottom: 0.4em;
    padding: 0.7em 0.6em 0.4em;
    border: 1px solid var(--line);
    border-radius: 12px;
    font-size: 0.875em;
    line-height: 1.25;
  }
  p {
    margin: 0;
    text-wrap: balance;
  }
  .month {
    display: grid;
    grid-auto-rows: 10px;
    grid-template-columns: repeat(7, 10px);
    gap: 2px;
    forced-color-adjust: none;
  }
  i {
    border-radius: 3px;
  }
  /* A shape as well as a colour: only a won day fills its place. */
  .past,
  .ahead {
    background: currentColor;
    opacity: 0.35;
    scale: 0.6;
  }
  .ahead {
    opacity: 0.15;
  }
  .won {
    background: var(--accent-ink);
  }
  .this {
    outline: 1.5px solid;
    outline-offset: 0.5px;
  }
  .totals {
    flex: 1 1 7em;
    max-width: max-content;
    text-align: start;
  }
  b {
    display: block;
  }
  b::first-letter {
    text-transform: uppercase;
  }
  /* It keeps two lines, so that the buttons stay where they are when the coach has finished. */
  .coach {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 2.5em;
  }
  @media (forced-colors: active) {
    .month {
      color: CanvasText;
    }
    .won {
      background: Highlight;
    }
  }
  @media (height < 640px) {
    :host {
      row-gap: 0.25em;
      margin: 0;
      padding: 2px 0 0;
      border: 0;
    }
  }
  /* A phone held sideways has width to spare and no height. */
  @media (height < 400px) {
    :host {
      flex-wrap: nowrap;
      padding-bottom: 2px;
      font-size: 0.8em;
    }
    .totals {
      flex: auto;
    }
    .coach {
      width: 9em;
    }
  }
`;
