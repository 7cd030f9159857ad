// The blend in both shading languages, with the few functions through which it reads its textures and uniforms.

const SAMPLERS = ['splatColors', 'splatData', 'splatMasks', 'splatDecals', 'splatRelief'];

const blendInGlsl = `
#include "splat_blend.glsl"

#include "splat_paint.glsl"
`;

const blendInWgsl = `
#include "splat_paint.wgsl"
`;

/** `fields` is the name of the uniform array that holds fieldsOf(paint). The engine declares that, and the SAMPLERS. */
function glslOf({ switches }, fields) {
  const byGradient = (name, map) => `vec4 ${name}(float slice, vec2 uv, vec2 dx, vec2 dy) { return textureGrad(${map}, vec3(uv, slice), dx, dy); }`;
  const byMip = (name, map) => `vec4 ${name}(float slice, vec2 uv, float mip) { return textureLod(${map}, vec3(uv, slice), mip); }`;
  return [
    ...Object.entries(switches).map(([name, value]) => `#define ${name} ${value}`),
    `vec4 splatField(int index) { return ${fields}[index]; }`,
    ...readersOf(byGradient, byMip),
    blendInGlsl,
  ].join('\n');
}

/** Like glslOf. The sampler of each texture must have its name, followed by "_sampler". */
function wgslOf({ switches }, fields) {
  const reader = (parameters, call, more) => (name, map) =>
    `fn ${name}(slice: f32, uv: vec2f, ${parameters}) -> vec4f { return ${call}(${map}, ${map}_sampler, uv, i32(slice), ${more}); }`;
  return [
    ...Object.entries(switches).map(([name, value]) => `const ${name} = ${value};`),
    `fn splatField(index: i32) -> vec4f { return ${fields}[index]; }`,
    ...readersOf(reader('dx: vec2f, dy: vec2f', 'textureSampleGrad', 'dx, dy'), reader('mip: f32', 'textureSampleLevel', 'mip')),
    blendInWgsl,
  ].join('\n');
}

const readersOf = (byGradient, byMip) => [
  byGradient('splatColorTexel', 'splatColors'), byGradient('splatDataTexel', 'splatData'),
  byMip('splatMaskTexel', 'splatMasks'), byMip('splatDecalTexel', 'splatDecals'), byMip('splatReliefTexel', 'splatRelief'),
];

/** The numbers that splatField() reads, four at a time. */
const fieldsOf = ({ header, layers }) => Float32Array.from([...header, ...layers.flatMap((layer) => [
  ...layer.color, layer.roughness, layer.metallic, layer.softness, layer.heightBlend, layer.normalStrength, layer.variation, ...layer.offset,
  ...layer.turn, ...layer.has, ...layer.slices, ...layer.rows, (layer.hue * Math.PI) / 180, layer.saturation, layer.brightness, layer.contrast,
  ...layer.changes, ...layer.emission, ...layer.roughnessRange, layer.blend, layer.tiling,
])]);

// With multisampling, a place that is not the centroid may lie outside its triangle, and so in another piece of an atlas.
const glslVaryings = `
centroid varying vec4 vSplatImageUvs;
varying vec4 vSplatTilingUvs;
varying vec2 vSplatFace;
varying vec3 vSplatPosition;
varying vec3 vSplatNormal;
`;

const splatVaryings = 'SplatVaryings(vSplatImageUvs, vSplatTilingUvs, vSplatFace, vSplatPosition, vSplatNormal)';

/** All that a fragment shader in WebGL needs before its main function. */
const glslFragmentHead = (paint) => `${glslVaryings}
${SAMPLERS.map((name) => `uniform highp sampler2DArray ${name};`).join('\n')}
uniform vec4 splatFields[${fieldsOf(paint).length / 4}];
${glslOf(paint, 'splatFields')}
`;
