// Writes the trainer's WASM module and its types to build/.

import { assemble } from '../build/assemble.js';
import { step, write } from '../build/step.js';

await step('training', ['assembly', 'asconfig.json', 'tools/train/assembly'], async () => {
  const { wasm, declarations } = await assemble('tools/train/assembly/index.ts', 'release');
  write('training.wasm', wasm);
  write('training-exports.d.ts', declarations);
});
