// three.js must show a BAKE as the editor shows its project, and an INCLUDE too, through our loader. So must it after the
// command that docs/engines.md gives for glTF-Transform.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { inflateSync } from 'node:zlib';
import * as ktx from 'three/addons/libs/ktx-parse.module.js';
import { needsBrowser } from './browser.mjs';
import { assertLikeEditor, makeScene, view } from './engine_scene.mjs';
import { cli, root, scratch } from './support.mjs';
import { openEngine, testLoader } from './web_loader.mjs';

/** Runs the documented command, from level.glb to small.glb. */
function optimise() {
  const words = /^gltf-transform (.*)$/m.exec(readFileSync(join(root, 'docs/engines.md'), 'utf8'))[1].split(' ');
  execFileSync(process.execPath, [join(root, 'tests/interop/node_modules/.bin/gltf-transform'), ...words], { cwd: scratch(''), stdio: 'pipe' });
  assert.ok(statSync(scratch('small.glb')).size < statSync(scratch('level.glb')).size);
}

test('materials in three.js', needsBrowser(), async (context) => {
  const project = makeScene();
  await testLoader(context, 'three', project, [['webgl', ''], ['webgl', 'bc'], ['webgl', 'astc'], ['webgpu', ''], ['webgpu', 'bc'], ['webgpu', 'astc'], ['fallback', 'bc']]);

  const { call, problems } = await openEngine(context, 'three', 'webgl');
  const picturesOf = async (name) => {
    await call('load', name, 'none');
    return call('pictures', view);
  };
  for (const layout of ['--no-atlas', '--atlas']) {
    cli('export', project, '-o', scratch('level.glb'), layout);
    await context.test(`BAKE ${layout}`, async (part) => assertLikeEditor(part, await picturesOf('level.glb')));
  }
  optimise();
  await context.test('BAKE, optimised', async (part) => assertLikeEditor(part, await picturesOf('small.glb')));
  assert.deepEqual(problems(), []);

  await context.test('the loader says that a BAKE has no records', async () => {
    assert.equal(await call('load', 'level.glb', 'alone'), 0);
    assert.match(problems().join(), /no paint records/);
  });
  await context.test('the loader asks for a WebGPURenderer', async (part) => {
    const nodes = await openEngine(part, 'three', 'webgpu');
    await nodes.call('load', 'three.glb', 'alone');
    await nodes.call('pictures', view);
    assert.match(nodes.problems().join(), /a WebGPURenderer must be given to installSplat/);
  });
});

test('the WGSL is the translation of the GLSL as it is now', () => {
  assert.equal(readFileSync(join(root, 'resources/engines/splat_paint.wgsl'), 'utf8'), execFileSync(process.execPath, [join(root, 'scripts/translate-blend')], { encoding: 'utf8' }));
});

test("three.js's own parser reads the KTX2 files", () => {
  cli('export', makeScene(), '-o', scratch('parsed.glb'), '--loader', 'three');
  for (const [name, vkFormat, colorModel, transferFunction] of [
    ['color0_bc', ktx.VK_FORMAT_BC3_SRGB_BLOCK, 130, ktx.KHR_DF_TRANSFER_SRGB], ['data0_astc', ktx.VK_FORMAT_ASTC_4x4_UNORM_BLOCK, ktx.KHR_DF_MODEL_ASTC, ktx.KHR_DF_TRANSFER_LINEAR],
  ]) {
    const file = ktx.read(readFileSync(scratch(`parsed.splat/maps_${name}.ktx2`)));
    const [format] = file.dataFormatDescriptor;
    assert.deepEqual([file.vkFormat, file.pixelWidth, file.layerCount, format.colorModel, format.transferFunction, format.texelBlockDimension],
      [vkFormat, 128, 1, colorModel, transferFunction, [3, 3, 0, 0]]);
    assert.deepEqual(file.levels.map(({ levelData }) => inflateSync(levelData).length), [16384, 4096, 1024, 256, 64, 16, 16, 16]);
    assert.match(file.keyValue.KTXwriter, /^Daub /);
  }
});
