// Blender must find the UV sets and textures of both kinds of export, and Daub all that Blender's exports hold.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import test from 'node:test';

import { cli, findProgram, needs, root, scratch } from './support.mjs';

const blender = findProgram('blender');
const needsBlender = needs(blender, 'Blender is not installed');

function runBlender(script, ...words) {
  // Debian's Blender takes the first Python on the path for its own.
  const env = { ...process.env, PATH: dirname(blender) + delimiter + process.env.PATH };
  const path = join(root, 'tests/interop', script);
  return execFileSync(blender, ['-b', '--factory-startup', '--python-exit-code', '1', '--python', path, '--', ...words], { env });
}

test('the ground of the sample', needsBlender, () => {
  cli('sample', '-o', scratch('sample.daub'));
  const files = ['bake', 'include'].map((mode) => {
    cli('export', scratch('sample.daub'), '-o', scratch(`${mode}.glb`), '--mode', mode, '--no-atlas');
    return scratch(`${mode}.glb`);
  });
  const [baked, included] = JSON.parse(/^REPORT (.*)$/m.exec(runBlender('blender_report.py', ...files))[1]);

  // It is 12 × 10 m, so 3072 × 2560 texels, cut at 2040 with an apron of 4.
  // Each page has a colour, a normal map, a roughness and an occlusion.
  assert.deepEqual(baked.imageSizes, [[1036, 524], [1036, 2044], [2044, 524], [2044, 2044]].flatMap((size) => Array(4).fill(size)));
  assert.deepEqual(baked.uvRanges, [[0, 1]]);
  // Its own UVs repeat every 2 m, and Blender turns v over.
  assert.deepEqual(included.uvRanges, [[-3, 3.5], [-3, 3.5], [0, 1]]);
  // Each page keeps the colour and the normal map of the built-in earth.
  assert.deepEqual(included.imageSizes, Array(4 * 2).fill([1024, 1024]));
  assert.equal(included.records, 4);
});

test('a saved .blend reaches the game painted, in two commands', needsBlender, () => {
  const [level, project] = [scratch('terrain.blend'), scratch('terrain.daub')];
  runBlender('blender_terrain.py', level, '0', '2');
  writeFileSync(scratch('terrain.json'), JSON.stringify({
    export: { path: 'terrain.glb', mode: 'include' },
    layers: [{ name: 'Grass' }],
    actions: [{ fill: 'Grass', at: [0, 0, 0], extent: 'object' }, { scope: { copies: true } }, { fill: 'Grass', at: [-8, 1, -8] }],
  }));
  cli('paint', level, '--script', scratch('terrain.json'), '-o', project);

  runBlender('blender_terrain.py', level, '3', '5');
  const report = cli('reimport', project, level, '-o', project);
  assert.equal(report.orphaned, 0);
  assert.equal(report.faces - report.paintedFaces, 5 * 5); // All but the top of each pillar.
  cli('export', project);
  const exported = cli('info', scratch('terrain.glb'));
  assert.deepEqual([exported.layers, exported.bounds.max[1]], [['Grass'], 3]);

  writeFileSync(level, 'BLENDER, cut short');
  assert.throws(() => cli('reimport', project, level, '-o', project), /terrain\.blend.*Blender could not read it/s);
});

/** What Daub makes of a level: its JSON, and a way to get at its parts by name. */
function converted(name) {
  const { warnings } = cli('convert', scratch(name), '-o', scratch('converted.glb'));
  const file = readFileSync(scratch('converted.glb'));
  const jsonBytes = file.readUInt32LE(12);
  const json = JSON.parse(file.subarray(20, 20 + jsonBytes));
  const values = (index) => {
    const { bufferView, count, type, componentType } = json.accessors[index];
    const start = file.byteOffset + 28 + jsonBytes + json.bufferViews[bufferView].byteOffset;
    return new (componentType === 5126 ? Float32Array : Uint16Array)(file.buffer.slice(start), 0, count * (type === 'VEC3' ? 3 : 1));
  };
  const primitive = (object) => json.meshes[json.nodes.find((node) => node.name === object).mesh].primitives[0];
  const area = (object) => {
    const [positions, indices] = [values(primitive(object).attributes.POSITION), values(primitive(object).indices)];
    const side = (a, b) => Math.hypot(...[0, 1, 2].map((axis) => positions[indices[a] * 3 + axis] - positions[indices[b] * 3 + axis]));
    let sum = 0;
    for (let first = 0; first < indices.length; first += 3) {
      const [a, b, c] = [side(first, first + 1), side(first + 1, first + 2), side(first + 2, first)];
      sum += Math.sqrt(Math.max((a + b + c) * (b + c - a) * (a + c - b) * (a + b - c), 0)) / 4;
    }
    return sum * (json.nodes.find((node) => node.name === object).scale?.[0] ?? 1) ** 2;
  };
  return { warnings, primitive, area, material: (object) => json.materials[primitive(object).material] };
}

function assertNear(actual, expected) {
  const message = `${actual} is not ${expected}`;
  assert.equal([actual].flat().length, [expected].flat().length, message);
  [actual].flat().forEach((value, index) => assert.ok(Math.abs(value - [expected].flat()[index]) < 1e-4, message));
}

test('a textured level in every format', needsBlender, async (context) => {
  mkdirSync(scratch('textures'));
  runBlender('blender_level.py', scratch(''));
  // Blender's own glTF says what the others should become.
  const reference = converted('level.gltf');
  const mapsOf = (material) => [material.pbrMetallicRoughness.baseColorTexture, material.pbrMetallicRoughness.metallicRoughnessTexture,
    material.normalTexture, material.emissiveTexture];

  for (const name of ['level.gltf', 'level.obj', 'pbr.obj', 'level.fbx', 'z_up.fbx', 'level.dae']) {
    const skip = name.endsWith('.dae') && !existsSync(scratch(name)) && 'this Blender cannot write DAE';
    await context.test(name, { skip }, () => {
      const level = converted(name);
      const { min, max } = cli('info', scratch(name)).bounds;
      assertNear([...min, ...max], [0, 0, -3, 4, 3, 0]);
      assertNear(level.area('Doorway'), 4 * 3 - 1 * 2);
      assert.equal('TEXCOORD_1' in level.primitive('Doorway').attributes, !name.endsWith('.obj'));
      const hasLamp = name.endsWith('.fbx') || name.endsWith('.dae');
      assert.deepEqual(level.warnings.map((warning) => /left out.*lights/.test(warning)), hasLamp ? [true] : []);

      const brass = level.material('Plate');
      assertNear(brass.pbrMetallicRoughness.baseColorFactor, [0.8, 0.5, 0.1, 1]);
      assertNear(brass.pbrMetallicRoughness.metallicFactor ?? 1, 1);
      assertNear(brass.emissiveFactor, [0.2, 0.1, 0]);
      assert.equal(level.material('Pane').alphaMode, 'BLEND');
      assertNear(level.material('Pane').pbrMetallicRoughness.baseColorFactor, [0.1, 0.2, 0.9, 0.25]);
      assert.ok(mapsOf(level.material('Doorway'))[0]);
      // Blender writes no roughness, no tiling and no other map to a DAE.
      if (name.endsWith('.dae')) return;

      assertNear(brass.pbrMetallicRoughness.roughnessFactor, 0.3);
      assert.equal(level.material('Fence').alphaMode, 'MASK');
      assertNear(level.material('Doorway').normalTexture.scale, 0.5);
      const expected = mapsOf(reference.material('Doorway'))[0].extensions.KHR_texture_transform;
      for (const { extensions: { KHR_texture_transform: transform } } of mapsOf(level.material('Doorway'))) {
        assertNear(transform.scale, [4, 2]);
        assertNear(transform.offset, expected.offset);
      }
      // OBJ cannot turn a texture.
      if (name.endsWith('.obj')) return;
      const [turned, wanted] = [level, reference].map((each) => mapsOf(each.material('Fence'))[0].extensions.KHR_texture_transform);
      assertNear([turned.rotation, ...turned.offset], [wanted.rotation, ...wanted.offset]);
    });
  }
});
