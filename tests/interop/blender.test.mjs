// Blender must find the UV sets and textures of both kinds of export.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import test from 'node:test';
import { cli, findProgram, root, scratch } from './support.mjs';

const blender = findProgram('blender');

test('the ground of the sample', { skip: !blender && 'Blender is not installed' }, () => {
  cli('sample', '-o', scratch('sample.daub'));
  const files = ['bake', 'include'].map((mode) => {
    cli('export', scratch('sample.daub'), '-o', scratch(`${mode}.glb`), '--mode', mode);
    return scratch(`${mode}.glb`);
  });
  const script = join(root, 'tests/interop/blender_report.py');
  // Debian's Blender takes the first Python on the path for its own.
  const env = { ...process.env, PATH: dirname(blender) + delimiter + process.env.PATH };
  const output = execFileSync(blender, ['-b', '--factory-startup', '--python-exit-code', '1', '--python', script, '--', ...files], { env });
  const [baked, included] = JSON.parse(/^REPORT (.*)$/m.exec(output)[1]);

  // It is 12 × 10 m, so 3072 × 2560 texels, cut at 2040 with an apron of 4.
  assert.deepEqual(baked.imageSizes, [[1036, 524], [1036, 2044], [2044, 524], [2044, 2044]]);
  assert.deepEqual(baked.uvRanges, [[0, 1]]);
  // Its own UVs repeat every 2 m, and Blender turns v over.
  assert.deepEqual(included.uvRanges, [[-3, 3.5], [-3, 3.5], [0, 1]]);
  assert.deepEqual(included.imageSizes, Array(4).fill([512, 512]));
  assert.equal(included.records, 4);
});
