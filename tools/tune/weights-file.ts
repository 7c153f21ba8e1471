// Reads and rewrites the table in assembly/solver/weights.ts.

import { readFileSync, writeFileSync } from 'node:fs';

export interface WeightRow {
  name: string;
  /** NaN where the solver has no use for the term, which the file shows as a bare 0. */
  values: number[];
  /** About how far a value must move to make a difference. */
  step: number;
}

const ROW = /^((?: +-?[\d.]+,)+) \/\/ (\w+) ±([\d.]+)$/gm;

const parseValue = (text: string): number => (text.trim() === '0' ? NaN : Number(text));
const formatValue = (value: number): string => (Number.isNaN(value) ? '0' : value.toFixed(2));

export function readWeights(path: string): WeightRow[] {
  return [...readFileSync(path, 'utf8').matchAll(ROW)].map(([, values, name, step]) => ({
    name,
    values: values.split(',').slice(0, -1).map(parseValue),
    step: Number(step),
  }));
}

/** Writes a copy of the file at `template`, with new values. */
export function writeWeights(template: string, path: string, rows: WeightRow[]): void {
  const byName = new Map(rows.map((row) => [row.name, row]));
  const text = readFileSync(template, 'utf8').replace(ROW, (line, _values, name: string) => {
    const row = byName.get(name);
    if (!row) return line;
    return `  ${row.values.map((value) => `${formatValue(value).padStart(7)},`).join('')} // ${name} ±${row.step}`;
  });
  writeFileSync(path, text);
}
