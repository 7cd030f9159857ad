// The sample's exports must have no error under the Khronos glTF validator.
import assert from 'node:assert/strict';
import test from 'node:test';

import { cli, scratch } from './support.mjs';
import { assertValid, everyMode } from './validation.mjs';

test('the sample', async () => {
  cli('sample', '-o', scratch('sample.daub'));
  for (const options of everyMode) {
    assert.ok(cli('export', scratch('sample.daub'), '-o', scratch('sample.glb'), ...options).pages > 0);
    await assertValid(scratch('sample.glb'));
  }
});
