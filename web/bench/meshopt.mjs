// Runs lodrace.wasm from a folder, and lends it meshoptimizer's simplify and perhaps a model.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { MeshoptSimplifier } from '../../.ci/node_modules/meshoptimizer/index.js';

const [, , folder, name] = process.argv;
await import(pathToFileURL(`${folder}/wasm_exec.js`));
await MeshoptSimplifier.ready;
globalThis.race = {
  name,
  file: name && readFileSync(name),
  simplify: (positions, indices, triangles) => MeshoptSimplifier.simplify(new Uint32Array(indices.buffer), new Float32Array(positions.buffer), 3, 3 * triangles, 1),
};
const go = new globalThis.Go();
await go.run((await WebAssembly.instantiate(readFileSync(`${folder}/lodrace.wasm`), go.importObject)).instance);
process.exit(); // or a timer of Go's would wake a program that has ended
