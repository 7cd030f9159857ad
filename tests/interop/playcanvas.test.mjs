// PlayCanvas must read the voxels that we write, and answer as we do.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import test from 'node:test';
import { Ray, Vec3, VoxelOccupancy } from 'playcanvas';
import { cli, scratch } from './support.mjs';
import { assertValid } from './validation.mjs';

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const many = (count, make) => Array.from({ length: count }, make);

function compare(path, info) {
  const theirs = new VoxelOccupancy(JSON.parse(readFileSync(path)), new Uint8Array(readFileSync(path.replace(/json$/, 'bin'))).buffer);
  assert.deepEqual(info.gridSize, theirs.gridSize.toArray());

  const { min, max } = info.bounds;
  const place = () => min.map((low, axis) => low + (max[axis] - low) * (random() * 1.2 - 0.1));
  const queries = {
    points: many(5000, place),
    blocks: many(5000, () => info.gridSize.map((side) => Math.floor((random() * side) / 4))),
    rays: many(2000, () => ({ origin: place(), direction: new Vec3(many(3, () => random() - 0.5)).normalize().toArray() })),
  };
  writeFileSync(scratch('queries.json'), JSON.stringify(queries));
  const ours = cli('voxel', 'query', path, scratch('queries.json'));

  assert.deepEqual(ours.points, queries.points.map((point) => theirs.isSolid(new Vec3(point))));
  assert.deepEqual(ours.blocks, queries.blocks.map((block) => [...theirs.readBlock(...block, new Uint32Array(2))]));
  queries.rays.forEach(({ origin, direction }, index) => {
    const [point, normal, answer] = [new Vec3(), new Vec3(), ours.rays[index]];
    assert.equal(answer.hit, theirs.raycast(new Ray(new Vec3(origin), new Vec3(direction)), Infinity, point, normal));
    assert.ok(!answer.hit || point.distance(new Vec3(answer.point)) + normal.distance(new Vec3(answer.normal)) < 1e-9);
  });
  assert.ok(ours.points.includes(true) && ours.rays.filter((ray) => ray.hit).length > 400);
  return theirs;
}

const built = scratch('sample.voxel.json');

test('the voxels of the sample', () => {
  cli('sample', '-o', scratch('sample.daub'));
  compare(built, cli('voxel', 'build', scratch('sample.daub'), '-o', built));
});

test('edited voxels, in a grid that has grown', () => {
  const edits = [{ fill: { min: [-8, 0, -1], max: [-5, 6, 1] } }, { carve: { centre: [-7, 5, 0], radius: 0.7 } }];
  writeFileSync(scratch('edits.json'), JSON.stringify({ edits }));
  const path = scratch('edited.voxel.json');
  const theirs = compare(path, cli('voxel', 'edit', built, scratch('edits.json'), '-o', path));
  assert.ok(theirs.isSolid(new Vec3(-7.9, 5.9, 0.9)) && !theirs.isSolid(new Vec3(-7, 5, 0)));
});

test('a collision mesh is valid glTF', async () => {
  cli('voxel', 'export', built, '-o', scratch('collision.glb'));
  await assertValid(scratch('collision.glb'));
});
