import { css } from 'lit';

/** The forms and the keypad. */
export const entryStyles = css`
  .form {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 8px max(6px, 50% - 23rem);
    background: #8881;
    overflow: auto;
  }
  .text .form,
  .games .form {
    padding-inline: max(6px, 50cqw - 23rem);
  }
  .options {
    display: grid;
    gap: 6px;
  }
  .row,
  .chips,
  .counter,
  .prompt {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .options div.row {
    flex-wrap: wrap;
  }
  .row > .chips,
  .chips .button {
    flex: 1;
  }
  .row > span {
    padding-inline-start: 4px;
  }
  .chips {
    align-items: stretch;
    gap: 4px;
  }
  .chips .button {
    min-height: 36px;
    padding: 2px 4px;
    line-height: 1.15;
  }
  .suits .button {
    font-size: 1.4em;
  }
  .chips [aria-pressed='true'] {
    background: var(--accent);
    color: var(--accent-text);
  }
  .counter {
    gap: 3px;
    padding-inline-start: 4px;
  }
  .counter select {
    padding-inline: 2px 0;
  }
  [type='checkbox'] {
    flex: none;
    width: 20px;
    height: 24px;
    margin: 0 0 0 4px;
    accent-color: var(--accent);
  }
  select,
  textarea,
  .link input {
    padding: 6px;
    border: 1px solid #8888;
    border-radius: 8px;
    background: #0003;
    color: inherit;
    /* A phone zooms in on a field with smaller text. */
    font-size: 1rem;
  }
  option {
    background: Canvas;
  }
  textarea {
    flex: 1;
    min-height: 6em;
    font-family: monospace;
    resize: none;
  }
  .link input {
    flex: 1;
    min-width: 0;
    height: 40px;
  }

  .grid,
  .dealt {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }
  .grid > div {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .backs {
    border: 1px solid #fff9;
    border-radius: 5px;
    background: var(--spider-card-back, #27509b);
    color: #fff;
  }
  .backs.none {
    border-color: #8885;
    background: none;
    color: inherit;
  }
  .slot,
  .key {
    display: grid;
    place-content: center;
    min-width: 0;
    padding: 0;
    border: 1px solid #0000;
    border-radius: 5px;
    background: var(--spider-card-face, #fffefa);
    white-space: nowrap;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  .slot {
    height: 2.2em;
    scroll-margin: 8px;
  }
  .slot.next {
    border: 1px dashed #999;
    background: none;
  }
  .slot[aria-pressed='true'],
  .slot.chosen,
  :not(.suit-keys) > .typed:enabled {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .key:focus-visible,
  .slot:focus-visible {
    outline: 3px solid #2f7bff;
  }
  .face {
    color: var(--spider-black, #1b1f2a);
    letter-spacing: -0.04em;
  }
  .suit-H,
  .suit-D {
    color: var(--spider-red, #c4161c);
  }
  .four-colour .suit-D {
    color: var(--spider-diamonds, #1453c4);
  }
  .four-colour .suit-C {
    color: var(--spider-clubs, #0b6b2c);
  }

  .prompt {
    min-height: 32px;
  }
  .prompt p {
    flex: 1;
    padding-inline-start: 4px;
    font-weight: 600;
  }
  .prompt .button {
    min-height: 36px;
  }
  .warning {
    color: var(--accent);
    opacity: 1;
  }
  @media (hover: none) {
    .typing {
      display: none;
    }
  }
  .dealt .slot {
    height: 1.8em;
    cursor: default;
  }

  .games h2 {
    padding-inline-start: 4px;
    font-size: 1.15em;
  }
  .games .form > .button {
    flex: none;
  }
  .games li {
    display: flex;
    margin-bottom: 6px;
    border-radius: 10px;
    background: #8883;
  }
  .games li .button {
    width: 44px;
  }
  .game {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    min-width: 0;
    padding: 8px;
    padding-inline-end: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  .game .row {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }
  .game .dealt {
    max-width: 26rem;
    gap: 2px;
    font-size: min(1em, 3.6cqw);
    pointer-events: none;
  }
  .game code {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .game:disabled {
    cursor: default;
  }
  .game:disabled > :last-child {
    opacity: 0.3;
  }

  /* Thirteen keys to a row, or with few suits seven, which are twice as wide. */
  .keypad {
    flex: 0 1 11.5rem;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 4px;
    min-height: 0;
    direction: ltr;
  }
  .play .keypad {
    flex: 0 1 14rem;
  }
  .keypad > div {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 2px;
  }
  .key .face {
    display: grid;
    line-height: 1;
  }
  .roomy > div {
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
  }
  .roomy .face {
    display: block;
    font-size: 1.25em;
  }
  .two-step {
    display: none;
    grid-template-rows: minmax(0, 2fr) minmax(0, 1fr);
    gap: 8px;
  }
  .two-step > .suit-keys {
    grid-template-columns: none;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
  }
  @media (pointer: coarse), (width < 30em) {
    .dense {
      display: none;
    }
    .two-step {
      display: grid;
    }
  }
  .key[aria-pressed='true'],
  .key:active {
    background: var(--accent);
  }
  .key:disabled {
    background: #8882;
    cursor: default;
  }
  .key:disabled .face {
    color: #8888;
  }
`;
