// three.js must show a BAKE as the editor shows its project, and an INCLUDE too, through our loader.
import assert from 'node:assert/strict';
import test from 'node:test';
import { needsBrowser, openPage } from './browser.mjs';
import { assertLikeEditor, differencesFromEditor, makeScene, view } from './engine_scene.mjs';
import { cli, scratch } from './support.mjs';

test('materials in three.js', needsBrowser(), async (context) => {
  const project = makeScene();
  cli('export', project, '-o', scratch('baked.glb'));
  cli('export', project, '-o', scratch('my map #1.glb'), '--mode', 'include', '--loader', 'three');
  const { page, lines } = await openPage(context, 'three_page.html');
  const render = (name, withLoader) => page.evaluate((words) => window.render(...words), [name, withLoader, view]);

  await context.test('BAKE', async (part) => assertLikeEditor(part, page, await render('baked.glb', false)));
  await context.test('INCLUDE', async (part) => assertLikeEditor(part, page, await render('my map #1.glb', true)));
  await context.test('INCLUDE shows no paint without the loader', async () => {
    assert.ok(Math.min(...await differencesFromEditor(page, await render('my map #1.glb', false))) > 10);
  });
  assert.deepEqual(lines.filter((line) => /THREE\.WebGLProgram|has no paint/.test(line)), []);
});
