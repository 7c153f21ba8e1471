/** What differs from the defaults. A boolean attribute has the value `''`. */
export interface Choices {
  attributes: [name: string, value: string][];
  colours: [property: string, value: string][];
}

const indent = (text: string): string => text.replace(/^/gm, '  ');

/** `onClick` is for the button that a game with no toolbar needs, or its winner could never play another. */
function tag({ attributes }: Choices, style: string | null, onClick: string): string {
  const parts = attributes.map(([name, value]) => (value === '' ? name : `${name}="${value}"`));
  const start = style
    ? `<spider-solitaire\n${indent([...parts, style].join('\n'))}\n>`
    : `<${['spider-solitaire', ...parts].join(' ')}>`;
  const hasToolbar = !parts.includes('toolbar="none"');
  const content = hasToolbar ? '' : `\n  <button slot="win" ${onClick}>Play again</button>\n`;
  return `${start}${content}</spider-solitaire>`;
}

function htmlTag(choices: Choices, onClick = 'onclick="this.parentElement.newGame()"'): string {
  const lines = choices.colours.map(([property, value]) => `${property}: ${value};`);
  return tag(choices, lines.length > 0 ? `style="\n${indent(lines.join('\n'))}\n"` : null, onClick);
}

function jsxTag(choices: Choices): string {
  const lines = choices.colours.map(([property, value]) => `'${property}': '${value}',`);
  const onClick = `onClick={(event) => event.currentTarget.closest('spider-solitaire')?.newGame()}`;
  return tag(choices, lines.length > 0 ? `style={{\n${indent(lines.join('\n'))}\n}}` : null, onClick);
}

const BUILT_IN_LANGUAGES = ['en', 'ru'];

/** The line that loads the chosen language's file, if it needs one. */
function languageLine({ attributes }: Choices, load: (path: string) => string): string {
  const tag = attributes.find(([name]) => name === 'lang')?.[1];
  return tag && !BUILT_IN_LANGUAGES.includes(tag) ? `${load(`languages/${tag}`)}\n` : '';
}

function scriptTags(choices: Choices, scriptAddress: string): string {
  const script = (address: string | URL): string => `<script src="${address}"></script>`;
  return languageLine(choices, (path) => script(new URL(`${path}.js`, scriptAddress))) + script(scriptAddress);
}

const imports = (choices: Choices, entry: string): string =>
  `import 'spider-solitaire/${entry}';\n${languageLine(choices, (path) => `import 'spider-solitaire/${path}';`)}`;

export const SNIPPETS: Record<string, (choices: Choices, scriptAddress: string) => string> = {
  html: (choices, scriptAddress) => `${scriptTags(choices, scriptAddress)}\n${htmlTag(choices)}`,
  react: (choices) => `${imports(choices, 'react')}\nexport const Game = () => (\n${indent(jsxTag(choices))}\n);`,
  vue: (choices) =>
    [
      `<!-- List 'spider-solitaire' in the compiler option isCustomElement. -->`,
      `<script setup>\n${imports(choices, 'vue')}</script>\n`,
      `<template>\n${indent(htmlTag(choices, '@click="$event.target.parentElement.newGame()"'))}\n</template>`,
    ].join('\n'),
};
