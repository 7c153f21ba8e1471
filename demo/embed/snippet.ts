import { PLAY_AGAIN } from '../../build/play-again.js';

/** What differs from the defaults. A boolean attribute has the value `''`. */
export interface Choices {
  attributes: [name: string, value: string][];
  colours: [property: string, value: string][];
}

const BUILT_IN_LANGUAGES = ['en', 'ru'];

const indent = (text: string): string => text.replace(/^/gm, '  ');
const chosen = ({ attributes }: Choices, name: string): string | undefined => new Map(attributes).get(name);
const asAttribute = ([name, value]: [string, string]): string => (value === '' ? name : `${name}="${value}"`);

export const playAgain = (choices: Choices): string => PLAY_AGAIN[chosen(choices, 'lang') ?? 'en'];

/** A game with no toolbar needs this button, or its winner could never play another. */
function content(choices: Choices, onClick: string): string {
  if (chosen(choices, 'toolbar') !== 'none') return '';
  return `\n  <button slot="win" ${onClick}>${playAgain(choices)}</button>\n`;
}

function tag(name: string, parts: string[], style: string | null, inside: string): string {
  const start = style ? `<${name}\n${indent([...parts, style].join('\n'))}\n>` : `<${[name, ...parts].join(' ')}>`;
  return `${start}${inside}</${name}>`;
}

function htmlTag(choices: Choices, onClick = 'onclick="this.parentElement.newGame()"'): string {
  const lines = choices.colours.map(([property, value]) => `${property}: ${value};`);
  const style = lines.length > 0 ? `style="\n${indent(lines.join('\n'))}\n"` : null;
  return tag('spider-solitaire', choices.attributes.map(asAttribute), style, content(choices, onClick));
}

function jsxTag(choices: Choices): string {
  const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const props = choices.attributes.map(([name, value]) => asAttribute([camelCase(name), value]));
  const lines = choices.colours.map(([property, value]) => `'${property}': '${value}',`);
  const style = lines.length > 0 ? `style={{\n${indent(lines.join('\n'))}\n}}` : null;
  const onClick = `onClick={(event) => event.currentTarget.closest('spider-solitaire')?.newGame()}`;
  return tag('SpiderGame', props, style, content(choices, onClick));
}

/** The chosen language and deck, where they are files of their own. */
function extraFiles(choices: Choices): string[] {
  const language = chosen(choices, 'lang') ?? 'en';
  return [
    ...(BUILT_IN_LANGUAGES.includes(language) ? [] : [`languages/${language}`]),
    ...(chosen(choices, 'deck') === 'traditional' ? ['decks/traditional'] : []),
  ];
}

const extraImports = (choices: Choices): string[] =>
  extraFiles(choices).map((file) => `import 'spider-solitaire/${file}';`);

export function frameAddress({ attributes, colours }: Choices, site: URL): string {
  const parts = [
    ...attributes.map(([name, value]) => (value === '' ? name : `${name}=${encodeURIComponent(value)}`)),
    ...colours.map(([property, value]) => `${property}=${value.slice(1)}`),
  ];
  return Object.assign(new URL('frame.html', site), { search: parts.join('&') }).href;
}

export const SNIPPETS: Record<string, (choices: Choices, site: URL) => string> = {
  html: (choices, site) =>
    [
      ...[...extraFiles(choices), 'spider-solitaire'].map((file) => `<script src="${site}${file}.js"></script>`),
      htmlTag(choices),
    ].join('\n'),
  iframe: (choices, site) =>
    [
      '<iframe',
      `  src="${frameAddress(choices, site)}"`,
      '  title="Spider solitaire" width="100%" height="600" style="border: 0"',
      '  allow="fullscreen; clipboard-write"',
      '></iframe>',
    ].join('\n'),
  react: (choices) =>
    [
      `'use client';`,
      `import { SpiderGame } from 'spider-solitaire/react';`,
      ...extraImports(choices),
      `\nexport const Game = () => (\n${indent(jsxTag(choices))}\n);`,
    ].join('\n'),
  vue: (choices) =>
    [
      `<!-- List 'spider-solitaire' in the compiler option isCustomElement. -->`,
      `<script setup>\nimport 'spider-solitaire/vue';`,
      ...extraImports(choices),
      '</script>\n',
      `<template>\n${indent(htmlTag(choices, '@click="$event.target.parentElement.newGame()"'))}\n</template>`,
    ].join('\n'),
};
