// Each of Assimp's test models must export valid files, or be refused in one line.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { cli, needs, root, scratch } from './support.mjs';
import { assertValid, levelsIn, paintAndValidate } from './validation.mjs';

const assimpModels = process.env.DAUB_ASSIMP_MODELS ?? '/usr/share/assimp/models';

// The models that are damaged on purpose, hold no triangles, or are glTF 1. All others must open.
const mayBeRefused = new RegExp([
  '^invalid/', '^glTF/', 'wrongTypes/', 'SchemaFailures/', 'IndexOutOfRange/', 'IncorrectVertexArrays/', 'MissingBin/',
  'RecursiveNodes/', 'TestNoRootNode/', 'BoxWithInfinites', 'Mesh_PrimitiveMode_(0[0-37-9]|10)', 'Collada/(cameras|lights)',
  'OBJ/(point_cloud|testline|testpoints)', 'PLY/(issue623|points|pond)',
  // Assimp itself cannot read these.
  'library_animation_clips', 'transparentTest', 'triangle_with_empty_solid',
].join('|'));

test("Assimp's test models", needs(existsSync(assimpModels), 'they are not installed'), async (context) => {
  const image = join(root, 'docs/images/editor.jpg');
  for (const file of levelsIn(assimpModels)) {
    await context.test(file, async () => {
      const path = join(assimpModels, file);
      let info;
      try {
        info = cli('info', path);
      } catch ({ status, stderr }) {
        assert.match(file.replaceAll('\\', '/'), mayBeRefused, `${stderr}`);
        assert.equal(status, 1);
        assert.match(`${stderr}`.replace(path, 'FILE'), /^daub-cli: FILE: .+\n$/);
        return;
      }
      cli('export', path, '-o', scratch('bare.glb'));
      await assertValid(scratch('bare.glb'));
      await paintAndValidate(path, info, [image, image], [[]]);
    });
  }
});
