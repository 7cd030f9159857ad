// A scan must look as it does in the PlayCanvas engine.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { differenceOf } from './pictures.mjs';
import { needsBrowser, openPage } from './browser.mjs';
import { needsSharedData, scratch, screenshot, shared } from './support.mjs';

test('a real scan', { skip: needsBrowser().skip || needsSharedData().skip }, async (context) => {
  // The engine would add colour that depends on the view, unless it does not know those columns by their names.
  const file = readFileSync(join(shared, 'scans/playbot3.ply'));
  const headerBytes = file.indexOf('end_header');
  file.write(file.toString('latin1', 0, headerBytes).replaceAll('f_rest_', 'unused_'), 'latin1');
  writeFileSync(scratch('scan.ply'), file);

  // The scan's ground fills this view, so that the backdrop does not count.
  const view = { eye: [0.25, 1.6, -0.55], target: [0, 0.2, 0], width: 400, height: 300 };
  const { page } = await openPage(context, 'scan_page.html');
  await page.waitForFunction(() => window.render);
  const theirs = await page.evaluate((each) => window.render('/files/scan.ply', each), view);
  screenshot(scratch('scan.ply'), scratch('ours.png'), view, 'lit');
  const { mean, worst } = await differenceOf(theirs, scratch('ours.png'));
  context.diagnostic(`${mean.toFixed(2)}, at worst ${worst.toFixed(1)}`);
  assert.ok(mean < 2 && worst < 16);
});
