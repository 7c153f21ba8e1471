import { css } from 'lit';

/** What the toolbar, the panels and the dialogs have in common. */
export const controlStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  p,
  h2,
  dl,
  dd {
    margin: 0;
  }
  small {
    display: block;
    font-size: 0.86em;
    font-weight: 400;
    opacity: 0.85;
  }
  button,
  input {
    color: inherit;
    font: inherit;
  }
  :focus-visible {
    outline: 2px solid var(--focus, currentColor);
    outline-offset: -2px;
  }

  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 40px;
    padding: 0 1em;
    /* Unseen but for forced colours, which paint it. */
    border: 1px solid #0000;
    border-radius: 10px;
    background: var(--button, #8884);
    font-weight: 500;
    cursor: pointer;
    touch-action: manipulation;
  }
  .button.primary {
    background: var(--accent);
    color: var(--accent-text, #241c00);
    font-weight: 600;
  }
  /* Its ring lies outside it, on the panel or the felt, and so takes their text's colour. */
  .button.primary:focus-visible {
    outline-offset: 2px;
  }
  .button.bare {
    flex: none;
    width: 40px;
    padding: 0;
    background: none;
  }
  .button small {
    font-size: 0.78em;
    line-height: 1.1;
  }
  .button:active {
    box-shadow: inset 0 0 0 99px #8884;
  }
  @media (hover: hover) {
    .button:hover {
      box-shadow: inset 0 0 0 99px #aaa3;
    }
  }
  .button[aria-disabled='true'] {
    box-shadow: none;
    opacity: 0.45;
    cursor: default;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
  }
  .actions:empty {
    display: none;
  }
  .unseen,
  .bare span {
    position: absolute;
    /* With a place and a size of its own, new text in it does not lay the whole table out again. */
    top: 0;
    left: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  button.verdict {
    min-height: 40px;
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
    cursor: pointer;
  }
  .light::before {
    content: '';
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: 0.4em;
    border-radius: 50%;
    background: #b8c0c4;
    forced-color-adjust: none;
  }
  .light.winnable::before {
    background: #5ef08c;
  }
  .light.lost::before {
    background: #ff7a70;
  }
  .light.unknown::before {
    background: #ffc94a;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      translate: 0 10px;
    }
  }
`;
