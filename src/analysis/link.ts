// Links to a position as its player sees it. docs/formats.md describes them.

import { lettersOf } from '../rules/deck.js';
import { SpiderError } from '../rules/errors.js';
import { parsePartialPosition } from '../rules/partial.js';
import { COLUMN_COUNT } from '../rules/position.js';
import { checkVersion } from '../storage/record.js';
import { AnalysedLine } from '../add-on/line.js';

const VERSION = 1;
const MARK = '#spider-analysis=';
/** Version, suits and rule, runs home, rows to deal, and the columns. */
const CODE = /^\d+\.([SHDC]+)(r?)\.([SHDC]*)\.(\d\d?)\.([\w-]+)/;

/** A link to the position on show, without its hidden cards. Of a fragment in `page`, only a route stays. */
export function writeLink({ visible, rules }: AnalysedLine, page: string): string {
  const { deck, home, stock, columns } = visible;
  const piles = columns.map(({ down, up }) => `${down.length}_${up.join('')}`).join('-');
  const suits = lettersOf(deck) + (rules.relaxed ? 'r' : '');
  return (
    page.replace(/#(?![/!]).*/, '') +
    MARK +
    [VERSION, suits, home.join(''), stock.length / COLUMN_COUNT, piles].join('.')
  );
}

/** The part of a link that names the position, or null if `text` holds no such link. */
export const linkCode = (text: string): string | null => text.split(MARK, 2)[1]?.replace(/\s/g, '') ?? null;

export function readLink(code: string): AnalysedLine {
  if (/^\d+\./.test(code)) checkVersion(parseInt(code), VERSION);
  const [, suits, relaxed, home, rows, piles = ''] = CODE.exec(code) ?? [];
  const columns = piles.split('-').map((pile) => {
    const [, down, up = '|'] = /^(\d{1,3})_(.*)$/.exec(pile) ?? [];
    return '?? '.repeat(Number(down)) + up.replace(/../g, '$& ') || '-';
  });
  try {
    const text = [`suits: ${suits}`, `home: ${home}`, ...columns, `stock: ${rows} rows`].join('\n');
    return new AnalysedLine(parsePartialPosition(text), { relaxed: relaxed !== '' });
  } catch {
    throw new SpiderError('bad-link', 'the link is cut short or damaged');
  }
}
