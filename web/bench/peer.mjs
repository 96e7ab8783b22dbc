// Times both solvers from sample to finished picture, retries included. It reads the heats, and writes a ratio for each.
import { createRequire } from 'node:module';
import process from 'node:process';
import { Buffer } from 'node:buffer';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const { OverlappingModel } = createRequire(new URL('../../.ci/', import.meta.url))('wavefunctioncollapse');
const lab = await (await import(pathToFileURL(`${process.argv[2]}/collapselab.js`))).load();
const [size, seeds, attempts] = [48, 6, 20];

async function ours(heat, seed) {
  const scene = { lab: 'overlapping', sample: 'a.png', symmetry: heat.Symmetry, periodic: true, width: size, height: size, seed };
  return (await lab.run(scene, { 'a.png': Buffer.from(heat.PNG, 'base64') })).status === 'solved';
}

function theirs(heat, seed) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const model = new OverlappingModel(Buffer.from(heat.Pixels, 'base64'), heat.Width, heat.Height, 3, size, size, true, true, heat.Symmetry, 0);
  for (let attempt = 0; attempt < attempts; attempt++) if (model.generate(random)) return Boolean(model.graphics());
  return false;
}

async function meanTime(solve, heat) {
  let total = 0;
  for (let seed = 0; seed <= seeds; seed++) {
    const start = performance.now();
    if (!(await solve(heat, seed))) return NaN;
    if (seed > 0) total += performance.now() - start; // the first warms it up
  }
  return total / seeds;
}

const ratios = [];
for (const heat of await json(process.stdin)) {
  const [own, peer] = [await meanTime(ours, heat), await meanTime(theirs, heat)];
  const shown = (ms) => (ms > 0 ? `${ms.toFixed(1)} ms` : 'unfinished');
  console.error(`${heat.Name}: ${shown(own)}, npm ${shown(peer)}`);
  if (peer / own > 0) ratios.push(peer / own);
}
process.stdout.write(JSON.stringify(ratios), () => process.exit());
