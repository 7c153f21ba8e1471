// A trained network on disk: `weights.f32` holds its weights as little-endian floats, `packed.bin` holds them as they
// ship, and `about.json` the rest.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../build/bundle.js';
import type { Shape } from './shape.js';

export const SEARCH_NETWORK = fromRoot('weights/search');
export const JUDGE_NETWORK = fromRoot('weights/judge');

export interface Network {
  /** Of the features that it was trained on. */
  fingerprint: string;
  /** How many games it has learned from. */
  games: number;
  weights: Float32Array;
  packed: Uint8Array;
}

/** Throws if the network was trained on other features than the code now gives. */
export function readNetwork(folder: string, { fingerprint }: Shape): Network {
  const about = JSON.parse(readFileSync(join(folder, 'about.json'), 'utf8'));
  if (about.fingerprint !== fingerprint)
    throw new Error(
      `The network in ${folder} was trained on features with fingerprint ${about.fingerprint}, but the code now gives ` +
        `${fingerprint}. Undo the change to the features or layers, or train anew with \`npm run train -- --anew\`.`,
    );
  const bytesOf = (name: string): Uint8Array => Uint8Array.from(readFileSync(join(folder, name)));
  return { ...about, weights: new Float32Array(bytesOf('weights.f32').buffer), packed: bytesOf('packed.bin') };
}

export function writeNetwork(folder: string, { weights, packed, ...about }: Network): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'weights.f32'), weights);
  writeFileSync(join(folder, 'packed.bin'), packed);
  writeFileSync(join(folder, 'about.json'), `${JSON.stringify(about, null, 2)}\n`);
}
