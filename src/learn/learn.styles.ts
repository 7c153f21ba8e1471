import { css } from 'lit';

/** The frame, and the lists of lessons and puzzles. */
export const learnStyles = css`
  :host {
    display: block;
    container-type: size;
  }
  .learn {
    --accent: var(--spider-accent, #ffd54a);
    --accent-text: var(--spider-accent-text, #241c00);
    --button: #8883;
    --focus: currentColor;
    --right: #6fdc96;
    --wrong: #ff9d94;
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    color: var(--spider-panel-text, #fff);
    line-height: 1.3;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  h3,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 0.86em;
    font-weight: 600;
    opacity: 0.8;
  }
  .tabs,
  .lists {
    padding-inline: max(14px, 50cqw - 19em);
  }
  .tabs {
    display: flex;
    border-bottom: 1px solid #8884;
  }
  .tabs .button {
    flex: 1;
    min-height: 44px;
    border-width: 0 0 3px;
    border-radius: 0;
    background: none;
    font-weight: 600;
  }
  .tabs [aria-current='true'] {
    border-color: var(--accent);
  }
  .lists {
    padding-bottom: 18px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .lists section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding-top: 18px;
  }
  .lists :is(small, div):empty {
    display: contents;
  }
  .lists ol,
  .pair {
    display: grid;
    gap: 6px;
  }
  .lists ol {
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
  }
  .pair {
    grid-template-columns: repeat(auto-fit, minmax(max(8em, 40%), 1fr));
  }
  .lists .button {
    min-height: 48px;
    padding: 4px 10px;
    line-height: 1.2;
  }
  .lists .lesson {
    gap: 12px;
    width: 100%;
    height: 100%;
    text-align: start;
  }
  .lists .lesson span {
    flex: 1;
  }
  .lists .lesson i {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: #8884;
    font-size: 0.9em;
    font-style: normal;
  }
  .lists .lesson .tick {
    background: var(--right);
    color: #06240f;
  }
  .tick::after {
    width: 0.42em;
    height: 0.8em;
    margin-top: -0.2em;
    border: solid;
    border-width: 0 2px 2px 0;
    content: '';
    rotate: 45deg;
  }
  .rating {
    text-align: center;
  }
  .rating dd {
    font-size: 2.8em;
    font-weight: 600;
    line-height: 1.1;
  }
  .rating .pair {
    margin-top: 6px;
  }
  .fault {
    margin-top: 14px;
    color: var(--wrong);
    font-weight: 600;
  }
  .copied {
    position: absolute;
    inset: 12px 12px auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  .copied > * {
    padding: 0.6em 1em;
    border: 1px solid var(--accent);
    border-radius: 10px;
    background: var(--spider-panel, #1a2336);
  }
  .copied input {
    width: 100%;
    background: none;
    pointer-events: auto;
  }
  .passing {
    animation: leave 0.2s 2.5s;
  }
  @keyframes leave {
    to {
      opacity: 0;
    }
  }
`;
