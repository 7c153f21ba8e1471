import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fromRoot } from './bundle.js';

const filesIn = (path: string): string[] =>
  statSync(fromRoot(path)).isFile()
    ? [path]
    : readdirSync(fromRoot(path))
        .sort()
        .flatMap((name) => filesIn(`${path}/${name}`));

export function write(file: string, contents: string | Uint8Array): void {
  mkdirSync(fromRoot('build'), { recursive: true });
  writeFileSync(fromRoot(`build/${file}`), contents);
}

/** Runs a step that writes to build/, unless it has been run on these same sources. */
export async function step(name: string, sources: string[], run: () => Promise<void>): Promise<void> {
  const hash = createHash('sha256');
  for (const file of [...sources, 'tools/build', 'package-lock.json'].flatMap(filesIn))
    hash.update(readFileSync(fromRoot(file)));
  const [stamp, digest] = [fromRoot(`build/${name}.stamp`), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await run();
  write(`${name}.stamp`, digest);
}
