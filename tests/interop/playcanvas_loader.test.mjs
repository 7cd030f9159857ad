// PlayCanvas must show an INCLUDE of either version, through our loader, as the editor shows its project.
import assert from 'node:assert/strict';
import test from 'node:test';
import { needsBrowser, openPage } from './browser.mjs';
import { assertLikeEditor, makeScene, view } from './engine_scene.mjs';
import { cli, scratch } from './support.mjs';

test('materials in PlayCanvas', needsBrowser(), async (context) => {
  const project = makeScene();
  const { page, lines } = await openPage(context, 'playcanvas_page.html');
  for (const [name, options] of [['faces.glb', ['--no-atlas']], ['atlas.glb', []]]) {
    cli('export', project, '-o', scratch(name), '--mode', 'include', '--loader', 'playcanvas', ...options);
    const pictures = await page.evaluate((words) => window.render(...words), [name, view]);
    assert.deepEqual(lines.filter((line) => /shader|has no paint|INVALID/i.test(line)), []);
    await context.test(name, (part) => assertLikeEditor(part, pictures));
  }
});
