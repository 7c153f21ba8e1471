import { fromRoot } from './bundle.js';

export interface Assembled {
  wasm: Uint8Array<ArrayBuffer>;
  /** TypeScript declarations of the module's exports. */
  declarations: string;
}

/** Compiles an AssemblyScript entry with one of the targets in asconfig.json, and any of assembly/constants.d.ts. */
export async function assemble(
  entry: string,
  target: 'release' | 'quick' | 'debug',
  constants: Record<string, number> = {},
): Promise<Assembled> {
  const asc = await import('assemblyscript/asc');
  const files = new Map<string, unknown>();
  const options = [entry, '--baseDir', fromRoot(''), '--target', target, '--bindings', 'esm', '--outFile', 'out.wasm'];
  const uses = Object.entries(constants).flatMap(([name, value]) => ['--use', `${name}=${value}`]);
  const { error } = await asc.main([...options, ...uses], {
    stderr: process.stderr,
    writeFile: (name, contents) => void files.set(name, contents),
  });
  if (error) throw error;
  return { wasm: files.get('out.wasm'), declarations: files.get('out.d.ts') } as Assembled;
}
