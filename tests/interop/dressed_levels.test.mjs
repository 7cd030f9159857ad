// A whole level in a real texture set and four presets exports with no option, as a valid map that a game can hold.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { cli, needsSharedData, scratch, shared } from './support.mjs';
import { assertValid, levelsIn } from './validation.mjs';

/** Four bytes a pixel and a third more for mips, of the images that the validator has found. */
const textureBytesOf = ({ info }) =>
  info.resources.reduce((sum, { image }) => sum + (image ? image.width * image.height * 4 * 4 / 3 : 0), 0);

test('dressed levels', needsSharedData(), async (context) => {
  const rock = { name: 'rock', material: join(shared, 'materials/Rock020'), size: 2, rules: [{ slope: [0, 60], fade: 10 }] };
  const presets = ['moss', 'grime', 'wornEdges', 'snow'].map((preset) => ({ name: preset, preset }));
  writeFileSync(scratch('dress.json'), JSON.stringify({ layers: [rock, ...presets] }));
  for (const folder of ['levels', 'dungeon', 'dressed'])
    for (const file of levelsIn(join(shared, folder)))
      await context.test(file, async () => {
        const { triangles } = cli('paint', join(shared, folder, file), '--script', scratch('dress.json'), '-o', scratch('dressed.daub'));
        const exported = cli('export', scratch('dressed.daub'), '-o', scratch('dressed.glb'));
        assert.ok(exported.triangles <= 2 * triangles + 20_000, `${triangles} triangles became ${exported.triangles}`);
        const mebibytes = textureBytesOf(await assertValid(scratch('dressed.glb'))) / 2 ** 20;
        assert.ok(mebibytes <= 512, `${mebibytes} MiB of textures`);
      });
});
