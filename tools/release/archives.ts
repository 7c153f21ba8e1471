// The zips that a site owner downloads. dist/ must have been built.

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { fromRoot } from '../build/bundle.js';
import { pageFiles } from '../build/page-files.js';

type Files = [path: string, contents: Uint8Array][];

export const VERSION: string = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).version;

const licence = (): Files => [['LICENSE', readFileSync(fromRoot('LICENSE'))]];
const game = (): Files => pageFiles().map((path) => [path, readFileSync(fromRoot(`dist/${path}`))]);
const inFolder = (folder: string, files: Files): Files => files.map(([path, bytes]) => [`${folder}/${path}`, bytes]);

/** Each zip holds one folder of this name. WordPress takes it for the plugin's, so it never changes. */
const zip = (files: Files): Uint8Array => zipSync(Object.fromEntries(inFolder('spider-solitaire', files)));

function filesIn(folder: string): Files {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return paths.map((path) => [path.slice(join(folder, sep).length).replaceAll(sep, '/'), readFileSync(path)]);
}

export const pageZip = (): Uint8Array => zip([...licence(), ...game()]);

export function pluginZip(): Uint8Array {
  const stamped = (bytes: Uint8Array): Uint8Array => Buffer.from(String(bytes).replaceAll('{version}', VERSION));
  const plugin: Files = filesIn(fromRoot('wordpress')).map(([path, bytes]) => [path, stamped(bytes)]);
  return zip([...plugin, ...licence(), ...inFolder('game', game())]);
}

export const siteZip = (site: string): Uint8Array => zip(filesIn(site));
