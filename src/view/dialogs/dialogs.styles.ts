import { css } from 'lit';

export const dialogStyles = css`
  dialog {
    --accent: var(--spider-accent, #17603b);
    --accent-text: var(--spider-accent-text, var(--on-accent, #fff));
    /* The accent as it is used for text and lines, and behind what is chosen. */
    --accent-ink: var(--panel-text, var(--dark-accent, #17603b));
    --chosen: var(--faint-accent, #2f9e6026);
    --button: #8882;
    --focus: var(--panel-text, #0b57d0);
    flex-direction: column;
    width: 29em;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 20px);
    padding: 0;
    border: 1px solid #0000;
    border-radius: 18px;
    background: var(--spider-panel, #fbfaf5);
    box-shadow: 0 16px 60px #0007;
    color: var(--panel-text, #1d2622);
    font-size: 0.9375em;
    animation: rise 0.15s;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #0006;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 10px 2px;
    padding-inline: 18px 8px;
  }
  h2 {
    font-size: 1.25em;
  }
  .body {
    padding: 4px 18px 14px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  dialog .actions {
    padding: 10px 18px 14px;
    border-top: 1px solid #0001;
  }
  dialog .actions .button {
    flex: auto;
    min-height: 44px;
    padding-inline: 0.4em;
  }
  .excuse {
    padding: 1.5em 10px 2em;
    text-align: center;
  }
  .danger {
    color: var(--panel-text, #a31218);
  }
  .question .danger {
    background: #b3261e;
    color: #fff;
    font-weight: 600;
  }
  .question .danger:focus-visible {
    outline-offset: 2px;
  }
  .news {
    padding: 8px 18px;
    background: var(--chosen);
    font-weight: 600;
  }
  .question {
    width: 23em;
  }
  .question h2 {
    padding: 12px 10px 0 0;
    font-size: 1.1em;
    font-weight: 600;
  }
  .question .actions {
    padding-top: 0;
    border: 0;
  }

  .menu {
    width: 26em;
  }
  .menu .body {
    padding: 0 8px 4px;
  }
  @media (width >= 700px) and (height >= 640px) {
    .menu {
      inset: clamp(0px, var(--top) + 8px, 100vh - 37em) auto auto clamp(0px, var(--left), 100vw - 27em);
      margin: 0;
    }
    .menu::backdrop {
      background: #0002;
    }
  }
  /* A phone held sideways has width to spare and no height. */
  @media (width >= 560px) and (height < 480px) {
    dialog:not(.question) {
      width: 46em;
    }
    .heading,
    dialog:not(.question) .actions {
      padding-block: 4px;
    }
    .body {
      padding-block: 0 4px;
    }
  }
`;
