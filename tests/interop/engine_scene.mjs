// A floor and a mound that use all that a material can do, and the editor's pictures of them. Engines are held to those.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { brightPartOf, differenceOf } from './pictures.mjs';
import { cli, scratch, screenshot } from './support.mjs';

export const view = { eye: [0.3, 2.6, 1.2], target: [0, 0, 0], width: 400, height: 300 };
export const channels = ['albedo', 'normals', 'roughness'];

/** Points a centimetre over the scene, and the layers under them: in the stroke of moss, beside it, and on the mound. */
export const underfoot = { points: [[0.65, 0.01, -0.3], [2.5, 0.01, 2], [-0.6, 0.59, 0.02]], layers: ['Moss', 'Stone', 'Stone'] };

/** A 24-bit BMP. `colorAt` takes two angles that each go round once, and gives three values from -1 to 1. */
function writeMap(name, side, colorAt) {
  const file = Buffer.alloc(54 + side * side * 3);
  file.write('BM');
  [[2, file.length], [10, 54], [14, 40], [18, side], [22, side], [26, 24 << 16 | 1]].forEach(([at, value]) => file.writeUInt32LE(value, at));
  for (let texel = 0; texel < side * side; texel++) {
    const color = colorAt(...[texel % side, Math.floor(texel / side)].map((index) => (2 * Math.PI * index) / side));
    file.set(color.reverse().map((value) => 127.5 + 127 * value), 54 + texel * 3);
  }
  writeFileSync(scratch(name), file);
}

/** The floor has UVs. The mound has none, and is steep enough for all three projections. */
function levelText() {
  const lines = ['o Floor', 'v -4 0 4', 'v 4 0 4', 'v 4 0 -4', 'v -4 0 -4', 'vt 0 0', 'vt 4 0', 'vt 4 4', 'vt 0 4', 'vn 0 1 0',
    'f 1/1/1 2/2/1 3/3/1 4/4/1', 'o Mound'];
  const [rings, sides] = [6, 20];
  for (let point = 0; point < (rings + 1) * sides; point++) {
    const [down, round] = [0.01 + (1.4 * Math.floor(point / sides)) / rings, (2 * Math.PI * (point % sides)) / sides];
    const normal = [Math.sin(down) * Math.sin(round), Math.cos(down), Math.sin(down) * Math.cos(round)];
    lines.push(`v ${normal[0] * 0.7 - 0.6} ${normal[1] * 0.7 - 0.12} ${normal[2] * 0.7}`, `vn ${normal.join(' ')}`);
  }
  for (let point = 0; point < rings * sides; point++) {
    const next = point - (point % sides) + ((point + 1) % sides);
    lines.push(`f ${[point, point + sides, next + sides, next].map((index) => `${index + 5}//${index + 2}`).join(' ')}`);
  }
  return lines.join('\n');
}

/** Makes scene.daub and the editor's picture of each channel, and returns the project's path. */
export function makeScene() {
  const { sin, cos, sqrt } = Math;
  writeMap('stone_color.bmp', 128, (u, v) => [0.7 * sin(u), 0.5 * cos(v), 0.6 * sin(u + v)]);
  writeMap('stone_normal_gl.bmp', 128, (u, v) => [0.5 * sin(u), 0.4 * sin(2 * v), sqrt(1 - (0.5 * sin(u)) ** 2 - (0.4 * sin(2 * v)) ** 2)]);
  writeMap('stone_roughness.bmp', 64, (u, v) => Array(3).fill(0.2 + 0.6 * cos(u - v)));
  writeMap('stone_height.bmp', 64, (u, v) => Array(3).fill(cos(u) * cos(v)));
  writeMap('moss.bmp', 64, (u, v) => [-0.6, 0.4 * sin(2 * u) * sin(v), -0.8]);
  writeMap('half.bmp', 4, () => Array(3).fill(0.477));
  writeFileSync(scratch('scene.obj'), levelText());
  writeFileSync(scratch('scene.json'), JSON.stringify({
    layers: [
      { name: 'Stone', material: 'stone_color.bmp', size: 1.2, rotation: 25, offset: [0.3, 0.1], normalStrength: 1.3, variation: 0.4 },
      { name: 'Moss', texture: 'moss.bmp', tiling: 'planar', scale: 0.5, color: [1, 0.9, 0.8], opacity: 0.9, softness: 0.4, heightBlend: 1, roughness: 0.3 },
      { name: 'Stain', texture: 'stone_color.bmp', roughnessMap: 'stone_roughness.bmp', normalMap: 'stone_normal_gl.bmp', tiling: 'planar', softness: 1,
        blend: 'overlay', channels: ['color', 'roughness', 'emission'], hue: 70, saturation: 0.7, brightness: 1.5, contrast: 0.8, roughnessRange: [0.3, 0.6],
        overDecals: true, emission: [1, 0.5, 0], emissionMap: 'half.bmp', emissionStrength: 0.8 },
    ],
    actions: [
      { fill: 'Stone', at: [2, 0, 2] },
      { fill: 'Stone', at: [-0.6, 0.6, 0], extent: 'object' },
      { stroke: 'Moss', points: [[0.4, 0, -1.2], [0.9, 0, 0.6]], radius: 0.8, hardness: 0 },
      { stroke: 'Stain', points: [[0.1, 0, -1.5], [1.2, 0, -0.7]], radius: 0.4 },
      { decal: 'moss.bmp', at: [1.1, 0, -0.6], width: 0.7, rotation: 30, color: [1, 0.3, 1], normalMap: 'stone_normal_gl.bmp', roughness: 1 },
      { decal: 'half.bmp', at: [0.2, 0, 0.6], width: 0.5, flatten: 1 },
    ],
  }));
  assert.deepEqual(cli('paint', scratch('scene.obj'), '--script', scratch('scene.json'), '-o', scratch('scene.daub')).warnings, []);
  for (const channel of channels) screenshot(scratch('scene.daub'), scratch(`editor_${channel}.png`), view, channel);
  return scratch('scene.daub');
}

/** Makes instances.daub, a ground and three GPU instances with one triplanar fill, and the editor's picture of its colour. */
export function makeInstances() {
  const floats = [[0, 0, 0, 0, 0, 1, 1, 0.4, 0], [-1.3, 0, -0.6, 0.2, 0, -1.1, 0.1, 0, 0.2], [0, 0, 0, 1, 0, 0.6, 0, 0.8, 0, 0.28, 0, 0.96]];
  const bytes = Buffer.from(new Float32Array(floats.flat()).buffer);
  const accessor = (byteOffset, type) => ({ bufferView: 0, byteOffset, componentType: 5126, count: 3, type });
  writeFileSync(scratch('instances.gltf'), JSON.stringify({
    asset: { version: '2.0' }, extensionsUsed: ['EXT_mesh_gpu_instancing'], scenes: [{ nodes: [0, 1] }], meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1, ROTATION: 2 } } } },
      { mesh: 0, translation: [-20, -0.2, -20], scale: [100, 0.1, 100] }],
    accessors: [{ ...accessor(0, 'VEC3'), min: [0, 0, 0], max: [1, 0.4, 1] }, accessor(36, 'VEC3'), accessor(72, 'VEC4')],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }], buffers: [{ byteLength: bytes.length, uri: `data:application/octet-stream;base64,${bytes.toString('base64')}` }],
  }));
  writeFileSync(scratch('instances.json'), JSON.stringify({
    layers: [{ name: 'Stone', texture: 'stone_color.bmp', tiling: 'triplanar' }], actions: [{ fill: 'Stone', at: [-1.1, 0.1, -0.4], extent: 'material' }],
  }));
  cli('paint', scratch('instances.gltf'), '--script', scratch('instances.json'), '-o', scratch('instances.daub'));
  screenshot(scratch('instances.daub'), scratch('editor_instances.png'), view, 'albedo');
  return scratch('instances.daub');
}

/** `pictures` holds an engine's picture of each channel. */
export const differencesFromEditor = (pictures) =>
  Promise.all(channels.map((channel) => differenceOf(pictures[channel], scratch(`editor_${channel}.png`))));

// A line one pixel wide, off by half of the range, makes a worst region of 16. Block compression adds errors of its own.
export const limits = { exact: { mean: 3, worst: 16 }, compressed: { mean: 4, worst: 24 } };

export async function assertLikeEditor(context, pictures, limit = limits.exact) {
  const differences = await differencesFromEditor(pictures);
  const words = differences.map(({ mean, worst }, index) => `${channels[index]} ${mean.toFixed(2)}, at worst ${worst.toFixed(1)}`).join('; ');
  context.diagnostic(words);
  assert.ok(differences.every(({ mean, worst }) => mean < limit.mean && worst < limit.worst), words);

  // The stain glows with 0.8 of a half of its colour, whose green is 0.214 in linear light. Its stroke covers about a tenth of the picture.
  const { share, color } = await brightPartOf(pictures.glow);
  assert.ok(share > 0.05 && share < 0.2 && [102, 22, 0].every((expected, index) => Math.abs(color[index] - expected) < 5), `${color} on ${share}`);
}
