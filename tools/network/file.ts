// The trained network on disk: `weights.f32` holds its weights as little-endian floats, and `about.json` the rest.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../build/bundle.js';
import type { Shape } from './shape.js';

export const SHIPPED_NETWORK = fromRoot('weights');

export interface Network {
  /** Of the features that it was trained on. */
  fingerprint: string;
  /** How many games it has learned from. */
  games: number;
  /** How roughly the build must round the weights to fit the download. */
  coarseness: number;
  weights: Float32Array;
}

/** Throws if the network was trained on other features than the code now gives. */
export function readNetwork(folder: string, { fingerprint }: Shape): Network {
  const about = JSON.parse(readFileSync(join(folder, 'about.json'), 'utf8'));
  if (about.fingerprint !== fingerprint)
    throw new Error(
      `The network in ${folder} was trained on features with fingerprint ${about.fingerprint}, but the code now gives ` +
        `${fingerprint}. Undo the change to the features or layers, or train anew with \`npm run train -- --anew\`.`,
    );
  return { ...about, weights: new Float32Array(Uint8Array.from(readFileSync(join(folder, 'weights.f32'))).buffer) };
}

export function writeNetwork(folder: string, { weights, ...about }: Network): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'weights.f32'), weights);
  writeFileSync(join(folder, 'about.json'), `${JSON.stringify(about, null, 2)}\n`);
}
