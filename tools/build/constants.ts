/** A module's source, and the declarations that go beside it. */
export interface GeneratedModule {
  code: string;
  declarations: string;
}

/** A JavaScript module of the constants and enums that a WASM module exports, so that nobody copies them by hand. */
export function constantsOf(wasm: Uint8Array<ArrayBuffer>): GeneratedModule {
  const constants: Record<string, number> = {};
  const enums: Record<string, Record<string, number>> = {};
  for (const [path, exported] of Object.entries(new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports)) {
    if (!(exported instanceof WebAssembly.Global) || path.startsWith('__')) continue;
    const [name, member] = path.split('.');
    if (member) (enums[name] ??= {})[member] = exported.value;
    else constants[name] = exported.value;
  }
  const code = Object.entries({ ...constants, ...enums }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  const declarations = [
    ...Object.keys(constants).map((name) => `export const ${name}: number;\n`),
    ...Object.keys(enums).map((name) => `export { ${name} } from './core-exports.js';\n`),
  ];
  return { code: code.join(''), declarations: declarations.join('') };
}
