import { css } from 'lit';

export const dialogStyles = css`
  dialog {
    flex-direction: column;
    width: 29em;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 20px);
    padding: 0;
    font-size: 0.9375em;
    scrollbar-color: #8c948f #0000;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #0008;
  }
  .heading {
    display: flex;
    align-items: center;
    padding-block: 10px 2px;
    padding-inline: 18px 8px;
  }
  /* Close comes first, to take the focus, and is drawn last. */
  .heading h2 + .button {
    order: 1;
  }
  .heading h2 {
    flex: 1;
    min-width: 0;
    font-size: min(1.25em, 8vw);
  }
  .body {
    padding: 4px 18px 14px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  dialog .actions {
    padding: 10px 18px 14px;
    border-top: 1px solid var(--line);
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
    color: var(--panel-text, #ff9d94);
  }
  .question .danger {
    background: #c5342b;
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
  .question .heading h2 {
    padding: 12px 10px 0 0;
    color: inherit;
    font-size: 1.1em;
  }
  .question .actions {
    padding-top: 0;
    border: 0;
  }

  .table dialog.added {
    width: 100vw;
    max-width: 84em;
    height: 100dvh;
    max-height: 60em;
    border: 0;
    border-radius: clamp(0px, 50vw - 42em, 18px);
    background: var(--spider-panel, #1a2336);
  }
  .added .heading {
    padding-block: 0;
    font-size: min(1em, 4.2vw);
  }
  .added .body {
    flex: 1;
    padding: 0;
  }
  .added .body > * {
    height: 100%;
  }

  .menu,
  .solver {
    width: 24em;
  }
  @media (width >= 700px) and (height >= 640px) {
    .menu,
    .solver {
      inset: clamp(0px, var(--top) + 8px, 100vh - 28em) auto auto clamp(0px, var(--left), 100vw - 25em);
      margin: 0;
    }
    :is(.menu, .solver)::backdrop {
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
