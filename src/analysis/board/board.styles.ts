import { css } from 'lit';

/** The board's frame, and its plans. */
export const boardStyles = css`
  :host {
    display: block;
    height: min(46rem, 100svh);
    container-type: size;
  }
  :host([hidden]) {
    display: none;
  }
  .analysis {
    --accent: var(--spider-accent, #ffd54a);
    --accent-text: var(--spider-accent-text, #241c00);
    --button: #8884;
    --focus: currentColor;
    position: relative;
    display: grid;
    grid-template: 'unsaved' auto 'main' minmax(0, 1fr) 'side' auto 'tools' auto / minmax(0, 1fr);
    height: 100%;
    outline: none;
    background: var(--spider-panel, #1a2336);
    color: var(--spider-panel-text, #fff);
    color-scheme: dark;
    font: 0.875rem/1.3 var(--spider-font, system-ui, sans-serif);
    text-align: start;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  spider-line-table,
  .form {
    grid-area: main;
    min-height: 0;
  }
  .side {
    grid-area: side;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 6px;
  }
  /* The table keeps its size, whatever is asked or advised below it. */
  .play .side {
    height: clamp(14.5rem, 34cqh, 17rem);
  }
  .tools {
    grid-area: tools;
    display: flex;
    gap: 6px;
    padding: 6px;
    border-top: 1px solid #8883;
  }
  .tools .button:not(.bare) {
    flex: auto;
    min-height: 44px;
    padding-inline: 0.5em;
  }
  .play .tools {
    gap: 0;
    padding: 2px;
  }
  .analysis.play .tools .button {
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 3px 0;
    background: none;
    font-size: 0.8em;
  }
  .unsaved {
    grid-area: unsaved;
  }
  .unsaved p {
    padding: 3px 8px;
    background: var(--accent);
    color: var(--accent-text);
    font-size: 0.86em;
    text-align: center;
  }
  .message {
    grid-area: main;
    z-index: 1;
    place-self: end center;
    pointer-events: none;
  }
  .text .message {
    grid-area: side;
  }
  .message p {
    margin: 0 6px 8px;
    padding: 0.5em 1em;
    border: 1px solid var(--accent);
    border-radius: 10px;
    background: var(--spider-panel, #1a2336);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .advice {
    flex: 1;
    min-height: 0;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .news {
    padding: 1.5em 1em;
    font-size: 1.1em;
    text-align: center;
  }
  /* Most searches end before this shows. */
  .thinking {
    animation: appear 0.2s 0.3s backwards;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .plans > li {
    border: 1px solid #0000;
    border-radius: 10px;
  }
  .plans > .chosen {
    border-color: var(--accent);
    background: #8882;
  }
  .plan {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    width: 100%;
    min-height: 36px;
    padding: 7px 10px 5px;
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  .plan b {
    flex: none;
    min-width: 2.6em;
    font-size: 1.1em;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 0 8px 8px;
  }
  .moves button {
    min-height: 28px;
    padding: 0 6px;
    border: 1px solid #0000;
    border-radius: 6px;
    background: #8884;
    font-size: 0.82em;
    white-space: nowrap;
    cursor: pointer;
  }
  .moves b {
    font-size: 1.22em;
  }
  .moves li:first-child button {
    background: var(--accent);
    color: var(--accent-text);
  }
  .follow,
  .verdict {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .follow .button,
  .verdict p {
    flex: 1;
  }
  .follow .button {
    line-height: 1.15;
  }
  .verdict p {
    padding-inline: 10px;
    font-weight: 600;
  }

  /* Wide: the panel goes beside the cards. */
  @container (aspect-ratio > 6/5) and (width >= 35em) {
    .analysis:not(.text, .games) {
      grid-template: 'unsaved unsaved' auto 'main side' minmax(0, 1fr) 'main tools' auto / minmax(0, 1fr) clamp(
          19rem,
          32cqw,
          26rem
        );
    }
    .play .side {
      height: auto;
    }
    .text .tools,
    .games .tools {
      padding-inline: max(6px, 50cqw - 23rem);
    }
  }
  @container (width >= 60em) and (height >= 35em) {
    .analysis {
      font-size: 1rem;
    }
    .side {
      gap: 10px;
      padding: 10px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .thinking {
      animation: none;
    }
  }
`;
