import { css } from 'lit';

export const calendarStyles = css`
  dialog.calendar {
    width: 24em;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: min(8px, 1vh);
  }
  .month h3 {
    margin: 0;
    font-size: 1em;
    text-align: center;
  }
  .month small {
    display: block;
    font-weight: 400;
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
    font-size: min(1em, 6vw);
    text-align: center;
  }
  /* Where the weekdays' short names would touch, their initials stand in. */
  .days .narrow,
  .long-names .short {
    display: none;
  }
  .long-names .narrow {
    display: inline;
  }
  @media (width < 20em) {
    .days .short {
      display: none;
    }
    .days .narrow {
      display: inline;
    }
  }
  .day {
    position: relative;
    padding: 0;
    border: 2px solid #0000;
    border-radius: 10px;
    outline-offset: 1px;
    background: var(--button);
    font-variant-numeric: tabular-nums;
    line-height: 1;
    cursor: pointer;
  }
  .day:disabled {
    background: none;
    opacity: 0.45;
    cursor: default;
  }
  .day.today {
    border-color: var(--ink);
    font-weight: 700;
  }
  .day.won {
    background: var(--accent);
    color: var(--accent-text, #241c00);
  }
  /* A shape as well as a colour: its suits for a won day, and a dot for a started one. */
  .day .suit-signs {
    display: block;
    width: 90%;
    height: 28%;
    margin: 1px auto 0;
  }
  .day .suit-signs path {
    fill: currentColor;
  }
  .day.started::after {
    content: '';
    position: absolute;
    top: 2px;
    inset-inline-end: 3px;
    width: 6px;
    height: 6px;
    border: 3px solid #f08c2e;
    border-radius: 50%;
  }
  .calendar .legend {
    justify-content: center;
    margin-block: 4px;
  }
  .legend .day {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 5px;
    cursor: auto;
  }
  .legend .day.started::after {
    top: 4px;
    inset-inline-end: 4px;
  }
  .daily-streak {
    font-weight: 600;
    text-align: center;
  }

  @media (width >= 560px) and (height < 480px) {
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
  }
`;
