// PlayCanvas must read the voxels that we write, and answer as we do.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import test from 'node:test';
import { Ray, Vec3, VoxelOccupancy } from 'playcanvas';
import { cli, scratch } from './support.mjs';

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const many = (count, make) => Array.from({ length: count }, make);

test('the voxels of the sample', () => {
  const path = scratch('sample.voxel.json');
  cli('sample', '-o', scratch('sample.daub'));
  const info = cli('voxel', 'build', scratch('sample.daub'), '-o', path);
  const theirs = new VoxelOccupancy(JSON.parse(readFileSync(path)), new Uint8Array(readFileSync(scratch('sample.voxel.bin'))).buffer);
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
});
