// Levels that meshoptimizer's and Draco's own encoders have compressed must export with their data, and be valid.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';

import { cli, needsSharedData, scratch, shared } from './support.mjs';
import { assertValid } from './validation.mjs';

await Promise.all([MeshoptEncoder.ready, MeshoptDecoder.ready]);

const extension = 'KHR_meshopt_compression';
const bytesOf = (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** Writes a .gltf of one triangle, which also has a compressed buffer view for each of `streams`. */
function writeLevelWith(streams) {
  const triangle = bytesOf(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]));
  const all = [{ encoded: MeshoptEncoder.encodeVertexBufferLevel(triangle, 3, 12, 2, 1), count: 3, byteStride: 12 }, ...streams];
  const buffers = all.map(({ encoded }) => ({
    byteLength: encoded.length, uri: `data:application/octet-stream;base64,${Buffer.from(encoded).toString('base64')}`,
  }));
  writeFileSync(scratch('level.gltf'), JSON.stringify({
    asset: { version: '2.0' }, extensionsUsed: [extension], extensionsRequired: [extension],
    scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }], meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] }],
    buffers: [...buffers, { byteLength: 1 << 24, extensions: { [extension]: { fallback: true } } }],
    bufferViews: all.map(({ encoded, count, byteStride, filter }, buffer) => ({
      buffer: all.length, byteLength: count * byteStride,
      extensions: { [extension]: { buffer, byteLength: encoded.length, count, byteStride, mode: 'ATTRIBUTES', filter } },
    })),
  }));
  return scratch('level.gltf');
}

/** What Daub decodes `streams` to. */
async function decoded(streams) {
  cli('convert', writeLevelWith(streams), '-o', scratch('level.glb'));
  await assertValid(scratch('level.glb'));
  const glb = readFileSync(scratch('level.glb'));
  const jsonEnd = 20 + glb.readUInt32LE(12);
  const binary = glb.subarray(jsonEnd + 8);
  return JSON.parse(glb.subarray(20, jsonEnd)).bufferViews.slice(1)
    .map(({ byteOffset = 0, byteLength }) => Uint8Array.from(binary.subarray(byteOffset, byteOffset + byteLength)));
}

const noise = (index) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

test(`${extension}: both versions, at each level of effort`, async () => {
  const arrays = (length) => [
    new Float32Array(length).map((_, index) => Math.sin(index / 50) * 10),
    new Uint16Array(length * 2).map((_, index) => index * 3 + noise(index) * 200),
    new Uint32Array(length).map((_, index) => (index % 97 === 0 ? noise(index) * 1024 : 5) << 13),
    new Uint8Array(length * 4).map((_, index) => noise(index) * 256),
    new Uint32Array(length),
  ];
  const streams = [];
  for (const [count, byteStride] of [[1, 4], [17, 8], [1000, 12], [700, 64], [100, 256]])
    for (const source of arrays(count * byteStride / 4).map(bytesOf))
      for (const [level, version] of [[2, 0], [0, 1], [1, 1], [2, 1], [3, 1]])
        streams.push({ source, count, byteStride, encoded: MeshoptEncoder.encodeVertexBufferLevel(source, count, byteStride, level, version) });
  assert.deepEqual(await decoded(streams), streams.map(({ source }) => source));
});

test(`${extension}: colours`, async () => {
  const count = 500;
  const colors = new Float32Array(count * 4).map((_, index) => (index < 8 ? index >> 2 : noise(index)));
  for (const [byteStride, bits] of [[4, 8], [4, 5], [8, 16], [8, 10]]) {
    const encoded = MeshoptEncoder.encodeVertexBufferLevel(MeshoptEncoder.encodeFilterColor(colors, count, byteStride, bits), count, byteStride, 2, 1);
    const expected = new Uint8Array(count * byteStride);
    MeshoptDecoder.decodeGltfBuffer(expected, count, byteStride, encoded, 'ATTRIBUTES', 'COLOR');
    const [actual] = await decoded([{ encoded, count, byteStride, filter: 'COLOR' }]);
    const [got, wanted] = [actual, expected].map(({ buffer }) => new (byteStride === 4 ? Uint8Array : Uint16Array)(buffer));
    // The specification allows decoders to differ by one.
    assert.ok(wanted.every((value, index) => Math.abs(got[index] - value) <= 1), `${bits} bits`);
  }
});

test(`${extension}: a stream that is cut short is refused`, () => {
  const source = new Uint8Array(4000).map((_, index) => noise(index) * 256);
  const whole = MeshoptEncoder.encodeVertexBufferLevel(source, 500, 8, 2, 1);
  for (const length of [10, 2000, whole.length - 1])
    assert.throws(() => cli('info', writeLevelWith([{ encoded: whole.subarray(0, length), count: 500, byteStride: 8 }])),
      ({ status, stderr }) => status === 1 && `${stderr}`.includes('bufferViews[1]'));
});

test('skin weights from Draco add up to one', needsSharedData(), async () => {
  const io = new NodeIO().registerExtensions([KHRDracoMeshCompression]).registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const fox = await io.read(join(shared, 'levels/fox/Fox.glb'));
  // Draco compresses only a primitive that has indices.
  const [primitive] = fox.getRoot().listMeshes()[0].listPrimitives();
  const indices = new Uint16Array(primitive.getAttribute('POSITION').getCount()).map((_, index) => index);
  primitive.setIndices(fox.createAccessor().setArray(indices).setBuffer(fox.getRoot().listBuffers()[0]));
  fox.createExtension(KHRDracoMeshCompression).setRequired(true);
  await io.write(scratch('fox.glb'), fox);
  cli('export', scratch('fox.glb'), '-o', scratch('out.glb'));
  await assertValid(scratch('out.glb'));
});
