import { transformSync } from 'esbuild';
import { Visitor, type ESTree, type Plugin } from 'vite';

/** A template's text, minified. A `css` one with blanks in it is not a whole style sheet, so it only loses its indents. */
function minified(tag: string, { quasis }: ESTree.TemplateLiteral, text: string): string {
  if (tag === 'css' && quasis.length === 1)
    return transformSync(text, { loader: 'css', minifyWhitespace: true }).code.trim();
  return text.replace(/\n\s*/g, ' ');
}

/** Minifies Lit's `css` and `html` templates, which a JavaScript minifier has to leave alone. */
export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  enforce: 'post',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const edits: { start: number; old: string; text: string }[] = [];
    new Visitor({
      TaggedTemplateExpression({ tag, quasi }) {
        if (tag.type !== 'Identifier' || !['css', 'html'].includes(tag.name)) return;
        for (const { start, value } of quasi.quasis)
          edits.push({
            start: code.indexOf(value.raw, start),
            old: value.raw,
            text: minified(tag.name, quasi, value.raw),
          });
      },
    }).visit(this.parse(code));
    // From the end, so that earlier offsets stay true.
    return edits
      .sort((a, b) => b.start - a.start)
      .reduce((result, { start, old, text }) => result.slice(0, start) + text + result.slice(start + old.length), code);
  },
});
