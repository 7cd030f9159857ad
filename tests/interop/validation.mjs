// Painted exports must have no error under the Khronos glTF validator, also where the level came with some.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import validator from 'gltf-validator';

import { cli, scratch } from './support.mjs';

export const everyMode = [['--no-atlas'], ['--jpeg'], ['--mode', 'include', '--no-atlas'], ['--mode', 'include', '--decals', 'mesh']];

export const levelsIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => /\.(glb|gltf|obj|fbx|dae|ply|stl|3ds)$/i.test(name));

/** Returns the validator's report. */
export async function assertValid(path) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(path)), { maxIssues: 0 });
  assert.deepEqual(report.issues.messages.filter(({ severity }) => severity === 0).slice(0, 5), []);
  return report;
}

/** Paints from the centre and the corners of a level that has been scaled until all of it is within reach. */
function scriptFor({ min, max }, texture, decal) {
  const at = (...shares) => shares.map((share, axis) => min[axis] + (max[axis] - min[axis]) * share);
  return {
    layers: [{ name: 'grass', texture, softness: 0.5 }, { name: 'tint', color: [0.9, 0.2, 0.1, 0.5], roughness: 0.2 }],
    actions: [
      { stroke: 'grass', points: [at(0.3, 0.5, 0.3), at(0.7, 0.6, 0.7)], radius: 0.06, hardness: 0.5 },
      { stroke: 'tint', points: [at(0, 0, 0), at(0.1, 0, 0.1)], radius: 0.03 },
      { fill: 'tint', at: at(0.5, 1, 0.5) },
      { decal, at: at(1, 0.5, 0.5), width: 0.1 },
    ],
  };
}

export async function paintAndValidate(path, { bounds, faces }, images, modes) {
  const scale = 0.99 / Math.hypot(...bounds.max.map((value, axis) => value - bounds.min[axis]));
  const scaled = (corner) => corner.map((value) => value * scale);
  const script = faces > 0 ? scriptFor({ min: scaled(bounds.min), max: scaled(bounds.max) }, ...images) : {};
  writeFileSync(scratch('script.json'), JSON.stringify(script));
  cli('paint', path, '--scale', `${scale}`, '--script', scratch('script.json'), '-o', scratch('level.daub'));
  for (const options of modes) {
    const report = cli('export', scratch('level.daub'), '-o', scratch('level.glb'), ...options);
    assert.equal(report.pages > 0, faces > 0);
    await assertValid(scratch('level.glb'));
  }
}
