// What the frame's address asks for. Anyone can write an address, so nothing in it may name another one.

import { PLAY_AGAIN } from '../../build/play-again.js';
import { describe } from '../rules/errors.js';

/** Those that choose the game or restrict the player. A link that the player shares leaves them behind. */
const GAME_ATTRIBUTES = [
  'suits',
  'deal',
  'difficulty',
  'start-position',
  'relaxed',
  'face-up',
  'locked',
  'readonly',
  'toolbar',
];
const OTHER_ATTRIBUTES = [
  'assist',
  'scoring',
  'finish',
  'storage',
  'storage-key',
  'theme',
  'deck',
  'card-back',
  'four-colour',
];
const FLAGS = ['relaxed', 'face-up', 'locked', 'readonly', 'four-colour'];

const COLOURS = [
  '--spider-table',
  '--spider-text',
  '--spider-toolbar',
  '--spider-accent',
  '--spider-accent-text',
  '--spider-panel',
  '--spider-panel-text',
  '--spider-card-face',
  '--spider-card-back',
  '--spider-red',
  '--spider-black',
  '--spider-diamonds',
  '--spider-clubs',
];
const HOLD_ADDRESSES = ['link', 'share-url', 'worker-url', 'card-images', '--spider-card-back-image'];

/** CSS accepts `var()` as any value, and that could bring in a `url()`. So the only functions allowed make colours. */
const PLAIN_CSS = /^[^()\\]+$|^(rgba?|hsla?|hwb|(ok)?(lab|lch))\([^()\\]*\)$/i;

export interface FrameOptions {
  /** For the element, which checks all but the flags itself. */
  attributes: Map<string, string>;
  styles: Map<string, string>;
  /** One of the game's languages. */
  language?: string;
  problems: string[];
  unknownNames: string[];
}

/** The game's language for a tag such as `de-AT` or `pt_BR`, if it has one. */
export function languageFor(tag: string): string | undefined {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(PLAY_AGAIN, language) ? language : undefined;
}

/** Also reads an address as people paste it: with a colour's `#` as it is, or with HTML's `&amp;`. */
function parametersOf(address: string): [name: string, value: string][] {
  const { searchParams } = new URL(address.replace(/=#(?=[\da-f]{3})/gi, '=%23').replace(/&(amp|#0*38);/g, '&'));
  return [...searchParams].map(([name, value]) => [name.trim().toLowerCase(), value.trim()]);
}

export function readAddress(address: string): FrameOptions {
  const options: FrameOptions = { attributes: new Map(), styles: new Map(), problems: [], unknownNames: [] };
  for (const [name, value] of parametersOf(address)) {
    const refuse = (expected: string): unknown =>
      options.problems.push(`${name} must be ${expected}, not ${describe(value)}`);
    const style = (like: string, expected: string, css = value): unknown =>
      PLAIN_CSS.test(css) && CSS.supports(like, css) ? options.styles.set(name, css) : refuse(expected);

    if (FLAGS.includes(name)) {
      if (/^(|true|1|yes|on)$/i.test(value)) options.attributes.set(name, '');
      else if (/^(false|0|no|off)$/i.test(value)) options.attributes.set(name, 'false');
      else refuse('true or false');
    } else if (value === '') continue;
    else if (GAME_ATTRIBUTES.includes(name) || OTHER_ATTRIBUTES.includes(name)) options.attributes.set(name, value);
    else if (COLOURS.includes(name)) style('color', 'a colour such as 6e2436', value.replace(/^[\da-f]+$/i, '#$&'));
    else if (name === '--spider-font') style('font-family', 'a font family such as serif');
    else if (name === '--spider-card-radius') style('border-radius', 'a length such as 4px');
    else if (name === 'lang') {
      options.language = languageFor(value);
      if (!options.language) refuse(`one of ${Object.keys(PLAY_AGAIN).join(', ')}`);
    } else if (HOLD_ADDRESSES.includes(name))
      options.problems.push(`${name} holds an address, so a frame does not take it`);
    else options.unknownNames.push(name);
  }
  return options;
}

/** Where shared links lead: to the frame as a page of its own, with the same look, language and help. */
export function shareAddress(address: string, { attributes, styles, language }: FrameOptions): string {
  const kept = [...attributes, ...styles].filter(([name]) => !GAME_ATTRIBUTES.includes(name));
  const search = String(new URLSearchParams(language ? [...kept, ['lang', language]] : kept));
  return Object.assign(new URL(address), { search, hash: '' }).href;
}
