import { transformSync } from 'esbuild';
import { Visitor, type ESTree, type Plugin } from 'vite';

/** Minifies the style sheets in Lit's `css` templates, which a JavaScript minifier has to leave alone. */
export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  enforce: 'post',
  transform(code, id) {
    if (!id.endsWith('.styles.ts')) return null;
    const sheets: ESTree.TemplateLiteral[] = [];
    new Visitor({
      TaggedTemplateExpression({ tag, quasi }) {
        // A template with blanks in it is not a whole style sheet.
        if (tag.type === 'Identifier' && tag.name === 'css' && quasi.expressions.length === 0) sheets.push(quasi);
      },
    }).visit(this.parse(code));
    // From the end, so that earlier offsets stay true.
    return sheets.reduceRight((result, { start, end, quasis }) => {
      const minified = transformSync(quasis[0].value.raw, { loader: 'css', minifyWhitespace: true }).code.trim();
      return `${result.slice(0, start)}\`${minified}\`${result.slice(end)}`;
    }, code);
  },
});
