// A site owner's project in a temporary folder, with the packed package in it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { serve } from './server.js';

export const { name, version, dependencies } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));

/** Where a page of the project finds the package's built files. */
export const DIST = '/node_modules/spider-solitaire/dist';
export const SCRIPT = `<script src="${DIST}/spider-solitaire.js"></script>`;
export const GAME = '<spider-solitaire suits="4" deal="1"></spider-solitaire>';

/** Runs a program to its end and returns its output. A failure throws, with that output in the message. */
export function run(program, args, cwd) {
  try {
    return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

// On Windows, npm and the programs in node_modules/.bin are batch files that need a shell. Their scripts do not.

/** Runs the npm that started the tests, or else the one on the PATH. */
export function runNpm(args, cwd) {
  const script = process.env.npm_execpath;
  return script ? run(process.execPath, [script, ...args], cwd) : run('npm', args, cwd);
}

const TOOL_PACKAGES = { attw: '@arethetypeswrong/cli', tsc: 'typescript' };

/** Runs one of this repository's development tools. */
export function runTool(tool, args, cwd) {
  const folder = fromRoot(`node_modules/${TOOL_PACKAGES[tool] ?? tool}`);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, bin[tool]), ...args], cwd);
}

/** Type-checks a project that has the package installed, with the package's language template as one of its files. */
export function checkTypes(folder) {
  cpSync(join(folder, 'node_modules', name, 'dist/language-template.ts'), join(folder, 'language.ts'));
  runTool('tsc', [], folder);
}

/** A copy of test/package/project, deleted after the tests. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'spider-project-'));
  after(() => rmSync(folder, { recursive: true }));
  cpSync(fromRoot('test/package/project'), folder, { recursive: true });
  return folder;
}

/**
 * Packs the package as it is built, and unpacks it into a project, which it also serves. To need no network, the
 * package's declared dependencies, and the project's `libraries`, are links to this repository's.
 */
export async function packedProject(libraries = []) {
  const folder = emptyProject();
  runNpm(['pack', '--ignore-scripts', '--pack-destination', folder], fromRoot(''));
  const tarball = join(folder, `${name}-${version}.tgz`);
  const installed = join(folder, 'node_modules', name);
  mkdirSync(installed, { recursive: true });
  run('tar', ['-xzf', tarball, '--strip-components=1'], installed);
  for (const library of [...Object.keys(dependencies), ...libraries]) {
    const link = join(folder, 'node_modules', library);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(fromRoot(`node_modules/${library}`), link, 'junction');
  }
  const site = await serve(folder);
  after(() => site.close());
  return { folder, tarball, installed, site };
}
