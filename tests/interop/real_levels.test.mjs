// Third-party levels must export valid files in every mode.
import { join } from 'node:path';
import test from 'node:test';

import { cli, needsSharedData, shared } from './support.mjs';
import { everyMode, levelsIn, paintAndValidate } from './validation.mjs';

test('real levels', needsSharedData(), async (context) => {
  const levels = join(shared, 'levels');
  const images = ['grass.jpg', 'decal_paint.png'].map((name) => join(levels, 'textures', name));
  for (const file of levelsIn(levels))
    await context.test(file, () => paintAndValidate(join(levels, file), cli('info', join(levels, file)), images, everyMode));
});
