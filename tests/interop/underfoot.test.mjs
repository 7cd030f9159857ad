// The loaders' reader of underfoot.bin must find the layer that was painted, also where surfaces are close or slope.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { inflateSync } from 'node:zlib';
import { cli, root, scratch } from './support.mjs';

const decodeUnderfoot = new Function('inflated', `${readFileSync(join(root, 'resources/engines/splat_underfoot.js'), 'utf8')}; return decodeUnderfoot;`)(inflateSync);

/** `quads` gives each object's four corners. Resolves to the function that finds a layer. */
function exported(quads, script) {
  const objects = Object.entries(quads).map(([name, corners]) => `o ${name}\n${corners.map((corner) => `v ${corner.join(' ')}\n`).join('')}f -4 -3 -2 -1\n`);
  writeFileSync(scratch('level.obj'), objects.join(''));
  writeFileSync(scratch('level.json'), JSON.stringify({ settings: { texelsPerMetre: 32 }, ...script }));
  cli('paint', scratch('level.obj'), '--script', scratch('level.json'), '-o', scratch('level.daub'));
  cli('export', scratch('level.daub'), '-o', scratch('level.glb'), '--loader', 'three');
  return decodeUnderfoot(readFileSync(scratch('level.splat/underfoot.bin')));
}

const flat = (low, high, y) => [[low, y, high], [high, y, high], [high, y, low], [low, y, low]];
const on = (object) => ({ name: object, rules: [{ objects: [object] }] });
const up = [0, 1, 0];

let seed = 1;
const random = (low, high) => low + ((high - low) * (seed = (seed * 48271) % 2147483647)) / 2147483647;

test('surfaces that are close keep their own layers', async () => {
  const wall = (z) => [[0, 0, z], [3, 0, z], [3, 2, z], [0, 2, z]];
  const layerAt = await exported(
    { Grass: flat(-10, 10, 0), Plank: flat(-4, -3, 0.03), Loft: flat(4, 8, 0.5), Front: wall(1.01), Back: wall(1).reverse() },
    { layers: [on('Grass'), on('Loft'), on('Front'), on('Back'), { ...on('Grass'), name: 'Dust', opacity: 0.3 }] });
  for (let round = 0; round < 200; round++) {
    assert.equal(layerAt([random(-3.9, -3.1), 0.03, random(-3.9, -3.1)], up), null);
    const [x, z] = [random(4, 8), random(4, 8)];
    assert.deepEqual([layerAt([x, 0.5, z], up), layerAt([x, 0, z], up)], ['Loft', 'Grass']);
    const [along, height] = [random(0, 3), random(0.2, 2)];
    assert.deepEqual([layerAt([along, height, 1.01], [0, 0, 1]), layerAt([along, height, 1], [0, 0, -1])], ['Front', 'Back']);
    assert.equal(layerAt([along, 0, random(0.9, 1.1)], up), 'Grass');
    assert.equal(layerAt([10, 0, random(-10, 10)], up), 'Grass');
  }
  assert.equal(layerAt([0, 5, 0], up), null);
  assert.equal(layerAt([1e9, 0, NaN], up), null);
});

test('a bare plank is bare at any height above the grass', async () => {
  const heights = Array.from({ length: 30 }, (_, step) => 0.02 * (step + 1));
  const planks = Object.fromEntries(heights.map((height, step) => [`Plank${step}`, flat(step - 15, step - 14.2, height)]));
  const layerAt = await exported({ Grass: flat(-16, 16, 0), ...planks }, { layers: [on('Grass')] });
  heights.forEach((height, step) => assert.equal(layerAt([step - 14.6, height, step - 14.6], up), null, `at ${height} m`));
});

test('an edge of paint is found to within two cells on any slope', async () => {
  for (const [east, south] of [[0, 0], [0.4, 0.3], [1, 0], [1, 1], [3, -2]]) {
    const at = (x, z) => [x, east * x + south * z, z];
    const normal = [-east, 1, -south].map((value) => value / Math.hypot(east, 1, south));
    const layerAt = await exported({ Grass: [at(-5, 5), at(5, 5), at(5, -5), at(-5, -5)] },
      { layers: [on('Grass'), { name: 'Sand' }], actions: [{ stroke: 'Sand', points: [at(0, 0)], radius: 2, hardness: 1 }] });
    for (let round = 0; round < 2000; round++) {
      const point = at(random(-5, 5), random(-5, 5));
      if (Math.abs(Math.hypot(...point) - 2) > 0.2) assert.equal(layerAt(point, normal), Math.hypot(...point) < 2 ? 'Sand' : 'Grass', `at ${point}`);
    }
  }
});
