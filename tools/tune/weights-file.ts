// Reads and rewrites the table in assembly/solver/weights.ts.

import { readFileSync, writeFileSync } from 'node:fs';

export interface WeightRow {
  name: string;
  values: number[];
  /** About how far a value must move to make a difference. */
  step: number;
}

const ROW = /^((?: +-?[\d.]+,)+) \/\/ (\w+) ±([\d.]+)$/gm;

export function readWeights(path: string): WeightRow[] {
  return [...readFileSync(path, 'utf8').matchAll(ROW)].map(([, values, name, step]) => ({
    name,
    values: values.split(',').slice(0, -1).map(Number),
    step: Number(step),
  }));
}

/** Writes a copy of the file at `template`, with new values. */
export function writeWeights(template: string, path: string, rows: WeightRow[]): void {
  const byName = new Map(rows.map((row) => [row.name, row]));
  const text = readFileSync(template, 'utf8').replace(ROW, (line, _values, name: string) => {
    const row = byName.get(name);
    if (!row) return line;
    return `  ${row.values.map((value) => `${value.toFixed(2).padStart(7)},`).join('')} // ${name} ±${row.step}`;
  });
  writeFileSync(path, text);
}
