import { css } from 'lit';

export const statisticsStyles = css`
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
  @media (width < 400px) {
    .statistics table {
      font-size: 0.84em;
    }
  }
`;
