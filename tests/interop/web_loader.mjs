// What the loaders of both web engines must do. The engine's page has the functions that this calls.
import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { openPage } from './browser.mjs';
import { assertLikeEditor, differencesFromEditor, limits, makeInstances, underfoot, view } from './engine_scene.mjs';
import { differenceOf } from './pictures.mjs';
import { cli, scratch } from './support.mjs';

const isProblem = (line) => /Daub:|^ERROR|WebGLProgram|INVALID|invalid|WGSL|ASSERT|shader/.test(line);

/** Opens an engine's page on a device with `formats`. `call` runs one of its functions. */
export async function openEngine(context, engine, backend, formats = '') {
  const opened = await openPage(context, `${engine}_page.html?backend=${backend}&formats=${formats}`);
  const call = (name, ...words) => opened.page.evaluate(([key, values]) => window[key](...values), [name, words]);
  return { ...opened, call, problems: () => opened.lines.splice(0).filter(isProblem) };
}

/** `devices` are pairs of a backend and the one block format that it has, if any. */
export async function testLoader(context, engine, project, devices) {
  cli('export', project, '-o', scratch('my map #1.glb'), '--no-atlas', '--loader', engine);
  cli('export', project, '-o', scratch('two.glb'), '--mode', 'include');
  cli('export', project, '-o', scratch('three.glb'), '--loader', engine, '--maps', scratch('maps'));
  assert.equal(cli('export', makeInstances(), '-o', scratch('instances.glb'), '--loader', engine).drawCalls, 2);

  for (const [backend, format] of devices) {
    await context.test(`${backend} with ${format || 'no block format'}`, async (device) => {
      const { call, problems, requests } = await openEngine(device, engine, backend, format);
      for (const name of format ? ['three.glb'] : ['my map #1.glb', 'two.glb', 'three.glb']) {
        requests.length = 0;
        assert.ok(await call('load', name, backend === 'webgl' && format === 'astc' ? 'alone' : 'withRenderer') >= 2, problems().join('\n'));
        const pictures = await call('pictures', view);
        assert.deepEqual(problems(), []);
        await device.test(name, (part) => assertLikeEditor(part, pictures, format ? limits.compressed : limits.exact));
      }
      await device.test('it fetches one form of each map', () => {
        const forms = requests.filter((name) => /^daub_(color|data)_|_decal(?!_relief)/.test(name)).map((name) => /(_bc|_astc)?\.\w+$/.exec(name)[0]);
        assert.deepEqual([...new Set(forms)], [format ? `_${format}.ktx2` : '.png']);
      });
      if (format) return;

      await device.test('a layer can be tinted', async () => {
        await call('tint', 'Stone', [0, 0, 0, 1]);
        const [albedo, normals] = await differencesFromEditor(await call('pictures', view));
        assert.ok(albedo.mean > 30 && normals.mean < limits.exact.mean);
      });
      await device.test('it knows the layer underfoot', async () => assert.deepEqual(await call('layersUnder', underfoot.points), underfoot.layers));
      await device.test('dispose frees every texture, and the paint goes', async () => {
        await call('dispose');
        await call('pictures', view); // An engine may free textures only with its next frame.
        const before = await call('textureCount');
        await call('load', 'three.glb', 'withRenderer');
        await call('pictures', view);
        assert.ok(await call('textureCount') >= before + 5);
        await call('dispose');
        assert.ok((await differencesFromEditor(await call('pictures', view))).every(({ mean }) => mean > 10));
        assert.equal(await call('textureCount'), before);
        assert.deepEqual(problems(), []);
      });
      await device.test('an install that is overtaken, or that of a clone, leaves the paint alone', async () => {
        assert.equal(await call('installRestlessly', 'three.glb'), null);
        const [albedo] = await differencesFromEditor(await call('pictures', view));
        assert.ok(albedo.mean < limits.exact.mean);
        assert.deepEqual(problems(), []);
      });
      await device.test('a second instance takes no more textures', async () => {
        const before = await call('textureCount');
        await call('addInstance', 'three.glb');
        await call('pictures', view);
        assert.equal(await call('textureCount'), before);
        assert.deepEqual(problems(), []);
      });
      await device.test('GPU instances of a mesh with no normals are painted', async () => {
        assert.equal(await call('load', 'instances.glb', 'withRenderer'), 2);
        const { mean } = await differenceOf((await call('pictures', view)).albedo, scratch('editor_instances.png'));
        assert.ok(mean < limits.exact.mean, `${mean}`);
        assert.deepEqual(problems(), []);
      });
      await device.test('it says why it cannot do its job', async () => {
        renameSync(scratch('maps'), scratch('moved'));
        const count = await call('load', 'three.glb', 'withRenderer');
        renameSync(scratch('moved'), scratch('maps'));
        assert.equal(count, 0);
        assert.match(problems().join(), /has no paint.*maps\/daub_\w+\.png cannot be read: the server answers 404/);
      });
    });
  }
}
