import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { SolveOptions } from '../engine/types.js';
import { checkInteger, describe, SpiderError } from '../rules/errors.js';
import { MAX_DEAL } from '../rules/opening.js';

export interface DealRange {
  first: number;
  last: number;
}

export interface DealsSource extends DealRange {
  type: 'deal' | 'range';
  suits: number;
  faceUp: boolean;
}

/** The path `-` is standard input. */
export type Source = DealsSource | { type: 'file'; path: string };

export interface CoachCommand {
  type: 'hint' | 'review';
  source: Source;
  options: Pick<SolveOptions, 'relaxed' | 'maxPositions'>;
  json: boolean;
}

export interface SolveCommand {
  type: 'solve';
  source: Source;
  options: SolveOptions;
  json: boolean;
  jobs: number;
  progress: boolean;
}

export type Command = SolveCommand | CoachCommand | { type: 'help' } | { type: 'version' };

export const USAGE_ERROR = 'usage';
const DEALS = /^(\d+)(?:(?:-|\.\.)(\d+))?$/;
const MAX_JOBS = 256;

const OPTIONS = {
  deal: { type: 'string' },
  file: { type: 'string' },
  suits: { type: 'string' },
  'face-up': { type: 'boolean' },
  relaxed: { type: 'boolean' },
  'max-positions': { type: 'string' },
  'time-limit-ms': { type: 'string' },
  'no-shorten': { type: 'boolean' },
  json: { type: 'boolean' },
  jobs: { type: 'string' },
  progress: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

const SOLVE_ONLY = ['time-limit-ms', 'no-shorten', 'jobs', 'progress'] as const;

function throwUsageError(message: string): never {
  throw new SpiderError(USAGE_ERROR, message);
}

export function readInteger(field: string, text: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  return checkInteger(USAGE_ERROR, field, /^\d+$/.test(text) ? Number(text) : text, min, max);
}

export function readDeals(text: string): DealRange {
  const [, from, to = from] =
    DEALS.exec(text) ?? throwUsageError(`deals are written as 12 or 1-100, not ${describe(text)}`);
  const [first, last] = [from, to].map((end) => readInteger('a deal', end, 1, MAX_DEAL));
  return first <= last ? { first, last } : throwUsageError(`the range ${text} runs backwards`);
}

function split(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Its first sentence names the option and the fault.
    throwUsageError((error as Error).message.split(/\.\s/)[0]);
  }
}

function readSource(values: ReturnType<typeof split>['values'], targets: string[]): Source {
  const named = [...targets, values.deal, values.file].filter((target) => target !== undefined);
  if (named.length > 1)
    throwUsageError(`a command takes one deal, range or file, but got ${named.map(describe).join(' and ')}`);
  const [target = '-'] = named;
  if (values.deal === undefined && (values.file !== undefined || !DEALS.test(target))) {
    const misplaced = (['suits', 'face-up'] as const).find((name) => values[name] !== undefined);
    return misplaced
      ? throwUsageError(`--${misplaced} needs a deal number or a range`)
      : { type: 'file', path: target };
  }
  return {
    type: /^\d+$/.test(target) ? 'deal' : 'range',
    ...readDeals(target),
    suits: readInteger('--suits', values.suits ?? '4', 1, 4),
    faceUp: values['face-up'] ?? false,
  };
}

export function readCommand(args: string[]): Command {
  const { values, positionals } = split(args);
  const [name, ...targets] = positionals;
  if (values.help || name === 'help') return { type: 'help' };
  if (values.version) return { type: 'version' };
  if (name !== 'solve' && name !== 'hint' && name !== 'review')
    throwUsageError(name ? `there is no command ${describe(name)}; use solve, hint or review` : 'a command is missing');
  const count = (option: 'max-positions' | 'time-limit-ms' | 'jobs', max?: number): number | undefined =>
    values[option] === undefined ? undefined : readInteger(`--${option}`, values[option], 1, max);
  const source = readSource(values, targets);
  if (name !== 'solve') {
    const misplaced = SOLVE_ONLY.find((option) => values[option] !== undefined);
    if (misplaced) throwUsageError(`--${misplaced} is only for solve`);
    if (source.type === 'range') throwUsageError(`${name} takes one game, not a range of deals`);
    const options = { relaxed: values.relaxed, maxPositions: count('max-positions') };
    return { type: name, source, options, json: values.json ?? false };
  }
  return {
    type: 'solve',
    source,
    options: {
      relaxed: values.relaxed,
      shorten: !values['no-shorten'],
      maxPositions: count('max-positions'),
      timeLimitMs: count('time-limit-ms'),
    },
    json: values.json ?? false,
    jobs: count('jobs', MAX_JOBS) ?? availableParallelism(),
    progress: values.progress ?? Boolean(process.stderr.isTTY),
  };
}
