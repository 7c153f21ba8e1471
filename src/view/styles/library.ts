import { css } from 'lit';

/** The list of games, the calendar and the statistics. */
export const libraryStyles = css`
  :is(.games, .statistics) h3 {
    margin: 10px 0 4px;
    font-size: 0.95em;
  }
  .nothing-yet {
    padding: 1.5em 0 2em;
    text-align: center;
  }
  .game {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 2px 8px;
    margin-bottom: 8px;
    padding: 8px 10px 10px;
    border: 1px solid #8885;
    border-inline-start: 4px solid #8888;
    border-radius: 10px;
  }
  .game.playing {
    border-inline-start-color: #d97706;
  }
  .game.won {
    border-inline-start-color: var(--accent);
  }
  .game .suit-signs {
    height: 0.85em;
    margin-inline-end: 6px;
  }
  .game strong {
    margin-inline-end: 4px;
    font-weight: 600;
  }
  .game :is(.figures, .buttons) {
    grid-column: 1 / -1;
  }
  .game .buttons {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    margin-top: 6px;
  }
  .game .button {
    padding: 0 0.2em;
    font-size: 0.93em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .badge {
    padding: 1px 8px;
    border-radius: 1em;
    background: var(--button);
    font-size: 0.82em;
    white-space: nowrap;
  }
  .badge.won {
    background: var(--chosen);
    color: var(--accent-ink);
    font-weight: 600;
  }

  dialog.calendar {
    width: 24em;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .month h3 {
    margin: 0;
    font-size: 1em;
  }
  .month h3::first-letter {
    text-transform: uppercase;
  }
  [dir='rtl'] .month .icon {
    scale: -1 1;
  }
  .days {
    display: grid;
    grid-template: 1.8em repeat(6, clamp(24px, 6vh, 42px)) / repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }
  .day {
    position: relative;
    padding: 0;
    border: 2px solid #0000;
    border-radius: 10px;
    outline-offset: 1px;
    background: var(--button);
    font-variant-numeric: tabular-nums;
    cursor: pointer;
  }
  .day:disabled {
    background: none;
    opacity: 0.45;
    cursor: default;
  }
  .day.today {
    border-color: var(--panel-text, #1d2622);
    font-weight: 700;
  }
  .day.won {
    background: var(--accent);
    color: var(--accent-text);
  }
  /* A shape as well as a colour: a tick for a won day, and a dot for a started one. */
  .day:is(.won, .started)::after {
    content: '';
    position: absolute;
    top: 2px;
    inset-inline-end: 3px;
    width: 6px;
    height: 6px;
    border: 3px solid #b45309;
    border-radius: 50%;
  }
  .day.won::after {
    top: 0;
    inset-inline-end: 2px;
    width: 4px;
    height: 8px;
    border: solid currentColor;
    border-width: 0 2px 2px 0;
    border-radius: 0;
    rotate: 45deg;
  }
  .calendar .legend {
    justify-content: center;
    margin-block: 4px;
  }
  .legend .day {
    width: 18px;
    height: 18px;
    border-radius: 5px;
    cursor: auto;
  }
  .legend .day.started::after {
    top: 4px;
    inset-inline-end: 4px;
  }
  .legend .day.won::after {
    top: 2px;
    inset-inline-end: 5px;
  }
  .daily-streak {
    font-weight: 600;
    text-align: center;
  }

  .latest {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 3px 10px;
    font-size: 0.9em;
  }
  .latest div {
    display: grid;
    grid-template-columns: repeat(20, 1fr);
    align-items: end;
    gap: 2px;
    height: 16px;
  }
  .outcome-mark {
    display: inline-block;
    height: 16px;
    border: 2px solid var(--accent);
    border-radius: 3px;
    background: var(--accent);
    forced-color-adjust: none;
  }
  .outcome-mark.assisted {
    background: var(--chosen);
  }
  .outcome-mark.given-up {
    height: 5px;
    border-color: #7d8782;
    background: #7d8782;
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
  .legend .outcome-mark {
    width: 12px;
  }

  .statistics table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .statistics :is(td, th) {
    padding-block: 0.4em;
    padding-inline: 0.45em 0;
    text-align: end;
  }
  .statistics tr + tr {
    border-top: 1px solid #0001;
  }
  .statistics th:first-child {
    padding-inline: 0;
    text-align: start;
  }
  .statistics th[scope='row'] {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .statistics th + th {
    width: 14%;
  }
  @media (width >= 560px) and (height < 480px) {
    .game {
      grid-template-columns: 1fr auto 22em;
    }
    .game .figures {
      grid-column: 1 / 3;
    }
    .calendar .body {
      display: grid;
      grid-template: auto auto 1fr / 1fr 1fr;
      column-gap: 20px;
    }
    .calendar :is(.month, .days) {
      grid-area: 1 / 2;
    }
    .calendar .days {
      grid-row: 2 / 4;
    }
    .calendar .legend {
      margin-block: 14px 8px;
    }
    dialog.calendar {
      width: 46em;
    }
    .game .buttons {
      grid-area: 1 / 3 / 3;
      align-self: center;
      margin: 0;
    }
  }
  @media (width < 400px) {
    :is(.games, .calendar, .statistics) .body {
      padding-inline: 12px;
    }
    :is(.games, .calendar, .statistics) .heading {
      padding-inline-start: 12px;
    }
    .game .button {
      font-size: 0.85em;
    }
    .statistics table {
      font-size: 0.84em;
    }
  }
`;
