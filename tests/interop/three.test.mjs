// three.js must show a BAKE as the editor shows its project, and an INCLUDE too, through our loader. So must it after the
// commands that docs/engines.md gives for glTF-Transform.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { needsBrowser, openPage } from './browser.mjs';
import { assertLikeEditor, differencesFromEditor, makeScene, view } from './engine_scene.mjs';
import { cli, root, scratch } from './support.mjs';

/** Runs the documented command for a mode, from level.glb to small.glb. */
function optimise(mode) {
  const words = new RegExp(`^gltf-transform (.*?) +# ${mode}$`, 'm').exec(readFileSync(join(root, 'docs/engines.md'), 'utf8'))[1].split(' ');
  execFileSync(process.execPath, [join(root, 'tests/interop/node_modules/.bin/gltf-transform'), ...words], { cwd: scratch(''), stdio: 'pipe' });
  assert.ok(statSync(scratch('small.glb')).size < statSync(scratch('level.glb')).size);
}

test('materials in three.js', needsBrowser(), async (context) => {
  const project = makeScene();
  const { page, lines } = await openPage(context, 'three_page.html');
  const render = (name, withLoader, camera = view) => page.evaluate((words) => window.render(...words), [name, withLoader, camera]);

  for (const [mode, name, options] of [
    ['BAKE', 'baked.glb', ['--no-atlas']],
    ['INCLUDE', 'my map #1.glb', ['--mode', 'include', '--no-atlas', '--loader', 'three']],
    ['BAKE', 'level.glb', ['--atlas']],
    ['INCLUDE', 'level.glb', ['--mode', 'include', '--atlas', '--loader', 'three']],
  ]) {
    cli('export', project, '-o', scratch(name), ...options);
    await context.test(`${mode} ${options}`, async (part) => assertLikeEditor(part, await render(name, mode === 'INCLUDE')));
    if (!options.includes('--atlas')) continue;
    optimise(mode);
    await context.test(`${mode}, optimised`, async (part) => assertLikeEditor(part, await render('small.glb', mode === 'INCLUDE')));
  }
  await context.test('INCLUDE shows no paint without the loader', async () => {
    assert.ok((await differencesFromEditor(await render('level.glb', false))).every(({ mean }) => mean > 10));
  });
  assert.deepEqual(lines.filter((line) => /THREE\.WebGLProgram|has no paint/.test(line)), []);
});
