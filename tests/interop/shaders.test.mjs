// Mesa accepts GLSL that desktop drivers refuse, so the Khronos reference compiler checks each of the viewport's programs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import test from 'node:test';
import { scratch } from './support.mjs';

const folder = new URL('../../shaders/', import.meta.url);

/** Every way to give each name one of its values. */
const mixesOf = (choices) => Object.entries(choices).reduce(
  (mixes, [name, values]) => mixes.flatMap((mix) => values.map((value) => `${mix}#define ${name} ${value}\n`)), ['']);
const oneOf = (names, shared = '') => names.map((name) => `${shared}#define ${name}\n`);

const programs = [
  ['surface.vert', 'surface.frag', mixesOf({ LIT: [0, 1], ALPHA_MODE: [0, 1, 2], MAPS: [0, 31], PAINTED: [0, 1], EFFECTS: [0, 1], PANORAMA: [0, 1], MOST_LAMPS: [0, 24] })],
  ['surface.vert', 'inspect.frag', oneOf(['MASK', 'DENSITY', 'FACES'], '#define PAINTED 1\n')],
  ['cursor.vert', 'cursor.frag', oneOf(['RING', 'FACE', 'DECAL'])],
  ['screen.vert', 'voxels.frag', mixesOf({ STYLE: [0, 1, 2], IS_PARALLEL: [false, true] })],
  ...['backdrop', 'panorama', 'shelter', 'shelter_blur'].map((name) => ['screen.vert', `${name}.frag`, ['']]),
  ...['floor', 'lines', 'scan', 'shadow'].map((name) => [`${name}.vert`, `${name}.frag`, ['']]),
];

const read = new Set();

function sourceOf(name) {
  read.add(name);
  return readFileSync(new URL(name, folder), 'utf8').replace(/^#include "(.+)"$/gm, (line, included) => sourceOf(included));
}

for (const [vertex, fragment, variants] of programs) {
  test(`${vertex} and ${fragment} compile and link as GLSL 3.30, with no warning`, () => {
    for (const defines of variants) {
      for (const name of [vertex, fragment]) writeFileSync(scratch(name), `#version 330 core\n${defines}${sourceOf(name)}`);
      const { status, stdout, error } = spawnSync('glslangValidator', ['-l', scratch(vertex), scratch(fragment)], { encoding: 'utf8' });
      assert.ok(status === 0 && !stdout.includes('WARNING'), `${error ?? stdout}${defines}`);
    }
  });
}

test('no shader is left out', () => assert.deepEqual([...read].sort(), readdirSync(folder).sort()));
