import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { fromRoot } from './bundle.js';

/** The files of dist/ that a page uses as they are. The site, the release's zip and the WordPress plugin carry them. */
const PAGE_FILES = [
  'spider-solitaire.js',
  'spider-solitaire.worker.js',
  'analysis.js',
  'learn.js',
  'frame.html',
  'frame.js',
  'decks/*.js',
  'languages/*.js',
];

/** Their paths from dist/, which must have been built. */
export function pageFiles(): string[] {
  const built = readdirSync(fromRoot('dist'), { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll(sep, '/'),
  );
  return PAGE_FILES.flatMap((pattern) => {
    const matcher = new RegExp(`^${pattern.replaceAll('.', '\\.').replace('*', '[^/]*')}$`);
    const found = built.filter((path) => matcher.test(path)).sort();
    if (found.length === 0) throw new Error(`dist/ has no ${pattern}`);
    return found;
  });
}
