// The entries' functions and types as the sources declare them, with their comments.
import ts from 'typescript';
import { fromRoot } from '../build/bundle.ts';

const isType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
const commentOf = (node) => ts.getJSDocCommentsAndTags(node).at(-1)?.getText() ?? '';
const withComment = (node, code) => `${commentOf(node)}\n${code}`.trim();

/** Reads the entries at `paths`, and returns a function from a path to that entry's `{ functions, types }`. */
export function readEntries(paths) {
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, module: ts.ModuleKind.ESNext, types: [] };
  const program = ts.createProgram(paths.map(fromRoot), options);
  const checker = program.getTypeChecker();

  const declarationOf = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations[0];

  /** A type, and those of its own file that it names, whether or not they are exported. */
  function withNeighbours(type) {
    const isNamed = (other) => other !== type && new RegExp(`\\b${other.name.text}\\b`).test(type.getText());
    return [type, ...type.getSourceFile().statements.filter(isType).filter(isNamed)];
  }

  function printFunction(node) {
    const { parameters, type } = node.initializer ?? node;
    const list = parameters.map((parameter) => parameter.getText()).join(', ');
    return withComment(node, `function ${node.name.text}(${list}): ${type.getText()};`);
  }

  const printType = (node) => withComment(node, node.getText().replace(/^export /, ''));

  return (path) => {
    const entry = checker.getSymbolAtLocation(program.getSourceFile(fromRoot(path)));
    const symbols = checker.getExportsOfModule(entry);
    const exported = symbols.map(declarationOf);
    const publicNames = new Map(exported.map((node, index) => [node.name.text, symbols[index].name]));
    const withPublicNames = (code) => code.replace(/\w+/g, (name) => publicNames.get(name) ?? name);
    const types = new Set(exported.filter(isType).flatMap(withNeighbours));
    return {
      functions: exported.filter((node) => ts.isFunctionLike(node.initializer ?? node)).map(printFunction),
      types: [...types].map(printType).map(withPublicNames),
    };
  };
}
