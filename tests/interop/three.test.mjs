// three.js must show an INCLUDE export, through our loader, as it shows the BAKE export of the same project.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { chromium } from 'playwright-core';
import { cli, findProgram, needs, root, scratch } from './support.mjs';

const folders = { three: join(root, 'tests/interop/node_modules/three'), files: scratch(''), page: join(root, 'tests/interop') };
const executablePath = findProgram('chromium');

const views = [
  { eye: [1.5, 2, 2.001], target: [1.5, 0, 2] },
  { eye: [-4, 2, 3.001], target: [-4, 0, 3] },
  { eye: [0.2, 2.8, -3.5], target: [0.2, 2.8, -4.5] },
];

test('the sample, with every optional field in use', needs(executablePath, 'Chromium is not installed'), async (context) => {
  const layers = [{ name: 'Grass', tiling: 'planar', scale: 0.5, color: [1, 0.8, 0.6, 0.9] }, { name: 'Cobbles', roughness: 0.4 }];
  writeFileSync(scratch('script.json'), JSON.stringify({ layers }));
  cli('sample', '-o', scratch('sample.daub'));
  cli('paint', scratch('sample.daub'), '--script', scratch('script.json'), '-o', scratch('sample.daub'));
  cli('export', scratch('sample.daub'), '-o', scratch('baked.glb'));
  cli('export', scratch('sample.daub'), '-o', scratch('my map #1.glb'), '--mode', 'include', '--loader', 'three');

  const browser = await chromium.launch({ executablePath, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const problems = [];
  page.on('console', (message) => /THREE\.WebGLProgram|has no paint/.test(message.text()) && problems.push(message.text()));
  // Every request is answered from disk, so no socket is opened.
  await page.route('**/*', (route) => {
    const [, folder, ...path] = new URL(route.request().url()).pathname.split('/').map(decodeURIComponent);
    return folders[folder] ? route.fulfill({ path: join(folders[folder], ...path) }) : route.abort();
  });
  await page.goto('http://daub.test/page/three_page.html');
  const results = await page.evaluate((list) => window.compare('baked.glb', 'my map #1.glb', list), views);

  assert.deepEqual(problems, []);
  for (const { painted, withLoader } of results) {
    context.diagnostic(`mean difference: ${withLoader.toFixed(2)}/255 over ${painted} pixels`);
    assert.ok(painted > 20000, 'the view shows paint');
    assert.ok(withLoader < 3);
  }
});
