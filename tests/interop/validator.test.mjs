// Painted exports must add no error under the Khronos glTF validator.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import validator from 'gltf-validator';
import { cli, needsSharedData, scratch, shared } from './support.mjs';

const exportOptions = [['--mode', 'bake'], ['--atlas', '--jpeg'], ['--mode', 'include']];

// The errors of the files that are invalid as published.
const publishedErrors = { 'portal.glb': { ACCESSOR_VECTOR3_NON_UNIT: 16 }, 'CesiumBalloonKTX2.glb': { EMPTY_ENTITY: 1 } };

async function assertValid(path, allowed = {}) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(path)), { maxIssues: 0 });
  const left = { ...allowed };
  const added = report.issues.messages.filter(({ severity, code }) => severity === 0 && !(left[code]-- > 0));
  assert.deepEqual(added.slice(0, 5), []);
}

/** Paints from the centre and the corners of a level that has been scaled until all of it is within reach. */
function scriptFor({ min, max }) {
  const at = (...shares) => shares.map((share, axis) => min[axis] + (max[axis] - min[axis]) * share);
  const textures = join(shared, 'levels/textures');
  return {
    layers: [
      { name: 'grass', texture: join(textures, 'grass.jpg'), softness: 0.5 },
      { name: 'tint', color: [0.9, 0.2, 0.1, 0.5], roughness: 0.2 },
    ],
    actions: [
      { stroke: 'grass', points: [at(0.3, 0.5, 0.3), at(0.7, 0.6, 0.7)], radius: 0.06, hardness: 0.5 },
      { stroke: 'tint', points: [at(0, 0, 0), at(0.1, 0, 0.1)], radius: 0.03 },
      { fill: 'tint', at: at(0.5, 1, 0.5) },
      { decal: join(textures, 'decal_paint.png'), at: at(1, 0.5, 0.5), width: 0.1 },
    ],
  };
}

test('the sample', async () => {
  cli('sample', '-o', scratch('sample.daub'));
  for (const options of exportOptions) {
    assert.ok(cli('export', scratch('sample.daub'), '-o', scratch('sample.glb'), ...options).pages > 0);
    await assertValid(scratch('sample.glb'));
  }
});

test('real levels', needsSharedData, async (context) => {
  const levels = join(shared, 'levels');
  for (const file of readdirSync(levels, { recursive: true }).filter((name) => /\.(glb|gltf|obj|fbx|dae)$/.test(name))) {
    await context.test(file, async () => {
      const path = join(levels, file);
      const { bounds, faces } = cli('info', path);
      const scale = 0.99 / Math.hypot(...bounds.max.map((value, axis) => value - bounds.min[axis]));
      const scaled = (corner) => corner.map((value) => value * scale);
      const script = faces > 0 ? scriptFor({ min: scaled(bounds.min), max: scaled(bounds.max) }) : {};
      writeFileSync(scratch('script.json'), JSON.stringify(script));
      cli('paint', path, '--scale', `${scale}`, '--script', scratch('script.json'), '-o', scratch('level.daub'));
      for (const options of exportOptions) {
        const report = cli('export', scratch('level.daub'), '-o', scratch('level.glb'), ...options);
        assert.equal(report.pages + report.skipped.length > 0, faces > 0);
        await assertValid(scratch('level.glb'), publishedErrors[file.split(/[\\/]/).at(-1)]);
      }
    });
  }
});
