import { css } from 'lit';

/** What the dialogs share: chips, switches, text fields and legends. */
export const fieldStyles = css`
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 20px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend,
  .field {
    padding: 0 0 5px;
    font-size: 0.9em;
    font-weight: 600;
  }
  fieldset :is(form, div) {
    display: flex;
    margin: 0;
    flex-wrap: wrap;
    gap: 4px;
  }
  .chip {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }
  .chip input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .chip span {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    min-height: 40px;
    padding: 6px 2px;
    border: 2px solid #0000;
    border-radius: 10px;
    background: var(--button);
    font-size: 0.93em;
    text-align: center;
  }
  .chip :checked + span {
    border-color: var(--accent-ink);
    background: var(--chosen);
  }
  .chip :focus-visible + span {
    outline: 2px solid var(--focus);
    outline-offset: 1px;
  }
  .suits .chip,
  .theme .chip,
  .deck .chip,
  .cardBack .chip {
    flex-basis: 0;
  }
  @media (width < 360px) {
    .suits .chip span {
      padding-inline: 0;
      font-size: 0.85em;
    }
    .theme .chip,
    .cardBack .chip {
      flex-basis: 40%;
    }
  }
  .chips {
    flex: auto;
  }
  .chips .chip span {
    padding-inline: 4px;
  }
  .suit-signs {
    height: 13px;
    fill: currentColor;
  }
  .suit-H,
  .suit-D {
    fill: #f0565a;
  }
  .theme span::before {
    content: '';
    width: 40px;
    height: 18px;
    border-radius: 5px;
    background: var(--theme);
    box-shadow: inset 0 0 0 1px #fff4;
    forced-color-adjust: none;
  }
  .chip .sample {
    display: flex;
    gap: 3px;
  }
  .deal-details {
    min-height: 6.2em;
  }
  .deal-details small {
    margin-top: 4px;
  }

  .toggle {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 12px;
    min-height: 42px;
    cursor: pointer;
  }
  .toggle > span {
    flex: 1;
  }
  .toggle input {
    flex: none;
    width: 42px;
    height: 26px;
    margin: 0;
    border-radius: 13px;
    outline-offset: 2px;
    appearance: none;
    background: radial-gradient(circle, var(--knob, #fff) 9px, #0000 10px) 0 / 26px no-repeat #6f7a75;
    cursor: inherit;
  }
  .toggle input:checked {
    --knob: var(--accent-text, #241c00);
    background-color: var(--accent);
    background-position: 100%;
  }
  .toggle select {
    min-width: 0;
    height: 40px;
    padding: 0 8px;
    border: 1px solid #7d8782;
    border-radius: 10px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: max(16px, 1em);
    cursor: inherit;
  }

  .field {
    display: grid;
    flex: 1;
    gap: 5px;
    padding: 0;
  }
  .field :is(input, textarea) {
    width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid #7d8782;
    border-radius: 10px;
    background: var(--surface);
    /* Phones zoom the page for a field with smaller text. */
    font-size: max(16px, 1em);
    font-weight: 400;
    -webkit-user-select: text;
    user-select: text;
  }
  .field [readonly]:is(input, textarea) {
    border-color: #8886;
    background: #8881;
    color: inherit;
    font-family: inherit;
    font-size: 1em;
    text-overflow: ellipsis;
  }
  .field textarea[readonly] {
    height: auto;
    padding-block: 8px;
    line-height: 1.45;
    resize: none;
    field-sizing: content;
  }
  .result {
    display: flex;
    flex-wrap: wrap;
    grid-row: span 2;
    align-content: start;
    gap: 6px;
  }
  .result .field {
    flex-basis: 100%;
  }
  .result .button {
    flex: 1;
  }
  .error {
    color: var(--panel-text, #ff9d94);
    opacity: 1;
  }
  .backup {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .backup small {
    width: 100%;
  }
  .backup .button {
    flex: auto;
  }
  .link {
    display: flex;
    align-items: end;
    gap: 6px;
  }
  .outcome {
    min-height: 1.3em;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin: 8px 0;
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  :is(.games, .statistics) h3 {
    margin: 10px 0 4px;
    font-size: 0.95em;
  }
  @media (width < 400px) {
    :is(.games, .calendar, .statistics) .body {
      padding-inline: 12px;
    }
    :is(.games, .calendar, .statistics) .heading {
      padding-inline-start: 12px;
    }
  }

  /* A phone held sideways has width to spare and no height. */
  @media (width >= 560px) and (height < 480px) {
    .fields {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .deal-details {
      grid-area: 2 / 2;
    }
  }
  @media (forced-colors: active) {
    .toggle input {
      appearance: auto;
    }
    .chip :checked + span {
      border: 4px double Highlight;
    }
  }
`;
