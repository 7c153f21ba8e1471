import type { Plugin } from 'vite';

interface Node {
  type?: string;
  tag?: { name?: string };
  quasi?: { quasis: { start: number; end: number }[] };
}

const minifyCss = (css: string): string =>
  css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?|(:) /g, '$1$2')
    .replace(/;(?=})|\b0(?=\.\d)/g, '');

/** No markup of ours depends on a line break next to a tag being a space. */
const minifyMarkup = (markup: string): string => markup.replace(/(>)\n\s*|\n\s*(?=<|\/?>)/g, '$1').replace(/\s+/g, ' ');

const MINIFIERS: Record<string, (text: string) => string> = { css: minifyCss, html: minifyMarkup, svg: minifyMarkup };

function* descendants(node: unknown): Generator<Node> {
  if (typeof node !== 'object' || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* descendants(child);
}

/** Takes the comments and indentation out of Lit templates, which a JavaScript minifier has to leave alone. */
export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  enforce: 'post',
  transform(code, id) {
    if (!id.includes('/src/view/')) return null;
    const pieces = [...descendants(this.parse(code))].flatMap(({ type, tag, quasi }) => {
      const minify = type === 'TaggedTemplateExpression' && MINIFIERS[tag?.name ?? ''];
      return minify
        ? quasi!.quasis.map(({ start, end }) => ({ start, end, text: minify(code.slice(start, end)) }))
        : [];
    });
    // From the end, so that earlier offsets stay true.
    pieces.sort((a, b) => b.start - a.start);
    return pieces.reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
  },
});
