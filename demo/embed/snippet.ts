/** What differs from the defaults. A boolean attribute has the value `''`. */
export interface Choices {
  attributes: [name: string, value: string][];
  colours: [property: string, value: string][];
}

const indent = (text: string): string => text.replace(/^/gm, '  ');

function tag({ attributes }: Choices, style: string | null): string {
  const parts = attributes.map(([name, value]) => (value === '' ? name : `${name}="${value}"`));
  if (!style) return `<${['spider-solitaire', ...parts].join(' ')}></spider-solitaire>`;
  return `<spider-solitaire\n${indent([...parts, style].join('\n'))}\n></spider-solitaire>`;
}

function htmlTag(choices: Choices): string {
  const lines = choices.colours.map(([property, value]) => `${property}: ${value};`);
  return tag(choices, lines.length > 0 ? `style="\n${indent(lines.join('\n'))}\n"` : null);
}

function jsxTag(choices: Choices): string {
  const lines = choices.colours.map(([property, value]) => `'${property}': '${value}',`);
  return tag(choices, lines.length > 0 ? `style={{\n${indent(lines.join('\n'))}\n}}` : null);
}

export const SNIPPETS: Record<string, (choices: Choices, scriptAddress: string) => string> = {
  html: (choices, scriptAddress) => `<script src="${scriptAddress}"></script>\n${htmlTag(choices)}`,
  react: (choices) => `import 'spider-solitaire/react';\n\nexport const Game = () => (\n${indent(jsxTag(choices))}\n);`,
  vue: (choices) =>
    [
      `<!-- List 'spider-solitaire' in the compiler option isCustomElement. -->`,
      `<script setup>\nimport 'spider-solitaire/vue';\n</script>\n`,
      `<template>\n${indent(htmlTag(choices))}\n</template>`,
    ].join('\n'),
};
