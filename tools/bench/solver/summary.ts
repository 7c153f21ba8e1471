import type { Solution } from '../../../src/engine/types.js';

export type Timed = Solution & { ms: number };

const TIME_LIMITS = { '100 ms': 100, '1 s': 1000, '10 s': 10_000 };

export const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.min(Math.floor(values.length * share), values.length - 1)];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export const medianMs = (results: Timed[]): number =>
  quantile(
    results.map(({ ms }) => ms),
    0.5,
  );

export function summarise(results: Timed[]): string[] {
  const count = (status: Solution['status'], limit = Infinity): number =>
    results.filter((result) => result.status === status && result.ms <= limit).length;
  const within = (status: Solution['status']): string =>
    Object.entries(TIME_LIMITS)
      .map(([name, limit]) => `${count(status, limit)} in ${name}`)
      .join(', ');
  const spread = (values: number[], digits: number): string =>
    Object.entries({ median: 0.5, '97%': 0.97, '99.5%': 0.995, most: 1 })
      .map(([name, share]) => `${name} ${quantile(values, share).toFixed(digits)}`)
      .join(', ');
  const positions = results.map((result) => result.positions);
  const times = results.map(({ ms }) => ms);
  const lengths = results.flatMap((result) => (result.status === 'solved' ? result.moves.length : []));
  return [
    `solved        ${count('solved')} of ${results.length}: ${within('solved')}`,
    ...(count('unwinnable') > 0 ? [`proved lost   ${count('unwinnable')}: ${within('unwinnable')}`] : []),
    `positions     ${spread(positions, 0)}`,
    `milliseconds  ${spread(times, 2)}`,
    `speed         ${(mean(positions) / mean(times)).toFixed(0)} positions a millisecond`,
    ...(lengths.length > 0 ? [`mean length   ${mean(lengths).toFixed(1)} moves`] : []),
  ];
}
