import { css } from 'lit';

export const exerciseStyles = css`
  /* The table keeps its size, whatever is said below it. */
  .exercise {
    grid-template: 'table' minmax(0, 1fr) 'task' min(var(--task, 12.5em), 42%) 'tools' auto / minmax(0, 1fr);
  }
  /* A puzzle has few words, and long columns. */
  .puzzle {
    --task: 10.4em;
  }
  spider-line-table {
    grid-area: table;
    min-height: 0;
  }
  .task {
    grid-area: task;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 8px 14px;
    border-top: 3px solid #0000;
  }
  .task.met {
    border-color: var(--right);
  }
  .task.missed {
    border-color: var(--wrong);
  }
  .task header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .task header .button {
    margin: -12px -8px;
  }
  .task p {
    flex: 0 1 auto;
    overflow: auto;
  }
  .met > p {
    color: var(--right);
    font-weight: 600;
  }
  .puzzle .met.helped > p {
    color: inherit;
  }
  .missed > p {
    color: var(--wrong);
    font-weight: 600;
  }
  .goal {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    font-weight: 600;
  }
  /* An answer and its button need the room. */
  .task:not(.open) .goal .met,
  .task.solution.open .goal {
    display: none;
  }
  .goal li:only-child {
    font-size: 1.15em;
  }
  .goal li::before {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-inline-end: 0.4em;
    border: 2px solid var(--accent);
    border-radius: 50%;
    content: '';
    vertical-align: -0.05em;
  }
  .goal .met::before {
    width: 0.45em;
    margin-inline: 0.15em 0.6em;
    border-width: 0 2px 2px 0;
    border-color: var(--right);
    border-radius: 0;
    rotate: 45deg;
  }
  .answers {
    display: flex;
    gap: 6px;
    margin-top: auto;
  }
  .answers .button {
    flex: auto;
    min-height: 44px;
    padding-inline: 0.5em;
    line-height: 1.1;
  }
  .tools {
    grid-area: tools;
    display: flex;
    padding: 2px;
    border-top: 1px solid #8883;
  }
  .tools .button {
    flex: auto;
    flex-direction: column;
    gap: 1px;
    min-height: 44px;
    padding: 3px 0;
    background: none;
    font-size: min(0.8em, 3.4cqw);
  }
  @container (width < 24em) {
    .task {
      gap: 4px;
      padding: 5px 10px;
      font-size: 0.92em;
    }
  }
  /* Wide: the words go beside the cards. */
  @container (aspect-ratio > 6/5) and (width >= 35em) {
    .exercise {
      grid-template: 'table task' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr) clamp(17em, 28cqw, 23em);
    }
    .answers {
      flex-direction: column;
      margin-top: 6px;
    }
  }
  @container (width >= 60em) and (height >= 30em) {
    .task {
      gap: 14px;
      padding: 18px 20px;
      font-size: 1.1em;
    }
  }
`;
