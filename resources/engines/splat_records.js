// What Daub's loaders for the web share: reading records of version 1 and 2, and the GLSL that blends them.

const LAST_MIPS = { 1: [16, 16], 2: [2, 4] }; // Of the masks and of the decals.

/** Finds the files beside a .glb, and makes what is asked for only once. */
function sidecarsOf(glbUrl) {
  const base = new URL(glbUrl, globalThis.location?.href);
  const made = new Map();
  return {
    once(key, make) {
      if (!made.has(key)) made.set(key, make());
      return made.get(key);
    },
    async image(path) {
      const response = await fetch(new URL(path.split('/').map(encodeURIComponent).join('/'), base));
      if (!response.ok) throw new Error(`${path} cannot be read`);
      return createImageBitmap(await response.blob(), { colorSpaceConversion: 'none', premultiplyAlpha: 'none' });
    },
  };
}

/** The first `channels` of each image, scaled to the size of the largest. With no image it is one blank pixel. */
function stack(images, channels) {
  const width = Math.max(1, ...images.map((image) => image.width));
  const height = Math.max(1, ...images.map((image) => image.height));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.globalCompositeOperation = 'copy';
  const slices = Math.max(images.length, 1);
  const values = new Uint8Array(width * height * channels * slices);
  images.forEach((image, slice) => {
    context.drawImage(image, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    if (channels === 4) values.set(data, slice * data.length);
    else for (let texel = 0; texel < width * height; texel++) values[slice * width * height + texel] = data[texel * 4];
  });
  return { values, width, height, slices };
}

/**
 * All materials share two arrays of maps, so that the number of samplers does not grow with the layers.
 * `makeArray(stack, kind)` makes the engine's texture, of the kind 'color', 'data' or 'mask'.
 */
async function loadLayerMaps(files, records, makeArray) {
  const entries = records.flatMap((record) => (LAST_MIPS[record.version] ? record.layers ?? [] : []));
  const load = async (kind, allPaths) => {
    const paths = [...new Set(allPaths.filter(Boolean))];
    const images = await Promise.all(paths.map((path) => files.image(path).catch(() => null)));
    const found = paths.filter((_, index) => images[index]);
    return {
      texture: makeArray(stack(images.filter(Boolean), 4), kind),
      sliceOf(path) {
        if (path && !found.includes(path)) throw new Error(`${path} cannot be read`);
        return found.indexOf(path);
      },
    };
  };
  const [colors, data] = await Promise.all([
    load('color', entries.map((entry) => entry.texture)),
    load('data', entries.flatMap((entry) => [entry.relief_texture, entry.finish_texture])),
  ]);
  return { colors, data };
}

/** As SplatLayer numbers it. */
function tilingOf(entry, version) {
  if (version === 1) return entry.triplanar ? 2 : Number(Boolean(entry.planar_uv));
  const repeatsWithUvs = !entry.size && Number.isInteger(entry.uv_scale ?? 1) && !entry.rotation && !entry.variation;
  return { uv: 0, planar: 1, triplanar: 2 }[entry.tiling] ?? (repeatsWithUvs ? 4 : 3);
}

/** The fields of a SplatLayer, in their order. */
function layerOf(entry, version, { colors, data }) {
  const [red, green, blue, alpha = 1] = entry.color ?? [1, 1, 1];
  const linear = (value) => (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const radians = ((entry.rotation ?? 0) * Math.PI) / 180;
  // In version 1, the scale already holds the size.
  const size = version === 1 ? 0 : entry.size ?? 0;
  return {
    color: [...[red, green, blue].map(linear), alpha],
    roughness: entry.roughness ?? 0.8,
    metallic: entry.metallic ?? 0,
    softness: entry.softness ?? 0,
    heightBlend: entry.height_blend ?? 0,
    normalStrength: entry.normal_strength ?? 1,
    variation: entry.variation ?? 0,
    offset: entry.offset ?? [0, 0],
    turn: [Math.cos(radians), -Math.sin(radians), Math.sin(radians), Math.cos(radians)].map((value) => (value * (entry.uv_scale ?? 1)) / (size || 1)),
    has: [...['normal', 'height', 'occlusion'].map((map) => Number(entry.maps?.includes(map) ?? false)), Number(size > 0)],
    tiling: tilingOf(entry, version),
    slices: [colors.sliceOf(entry.texture), data.sliceOf(entry.relief_texture), data.sliceOf(entry.finish_texture)],
    shares: [1, 1, 1],
  };
}

/** The TEXCOORD set that each of the shader's attributes reads. Throws if the record's version is not known. */
function uvSetsOf(record) {
  if (!LAST_MIPS[record.version]) throw new Error(`record version ${record.version} is not known`);
  const sets = { splatMaskUv: record.mask_uv ?? 'TEXCOORD_2' };
  if (record.version === 2) Object.assign(sets, { splatPlanarUv: record.planar_uv, splatTilingUv: record.tiling_uv });
  if (record.decal_uv) sets.splatDecalUv = record.decal_uv;
  return sets;
}

/** The layers, the other uniforms and the defines of one record. `makeDecal(image)` makes the engine's texture. */
async function loadRecord(files, record, maps, makeArray, makeDecal) {
  const entries = (record.layers ?? []).filter((entry) => entry.mask || entry.weight);
  const maskPaths = entries.map((entry) => entry.mask).filter(Boolean);
  const masksOf = (paths) => files.once(`masks ${paths}`, async () => makeArray(stack(await Promise.all(paths.map(files.image)), 1), 'mask'));
  const layers = entries.map((entry) => layerOf(entry, record.version, maps));
  const [masks, decal, relief] = await Promise.all([
    masksOf(maskPaths),
    record.decal ? files.once(record.decal, async () => makeDecal(await files.image(record.decal))) : null,
    record.decal_relief ? masksOf(record.decal_relief) : null,
  ]);
  const sets = uvSetsOf(record);
  return {
    layers,
    uniforms: {
      splatColors: maps.colors.texture,
      splatData: maps.data.texture,
      splatMasks: masks,
      splatDecal: decal,
      splatDecalRelief: relief,
      splatDecalRect: record.decal_rect?.length ? record.decal_rect : [0, 0, 1, 1],
      splatLastMips: LAST_MIPS[record.version],
      splatRows: new Float32Array(entries.flatMap((entry) => {
        const [across, down] = entry.planar_uv ?? [[1, 0, 0], [0, 1, 0]];
        return [...across, maskPaths.indexOf(entry.mask), ...down, entry.weight ?? 0];
      })),
    },
    defines: `
      #define SPLAT_LAYERS ${layers.length}
      #define SPLAT_ROWS ${2 * layers.length}
      #define SPLAT_ATLAS ${Number(record.version === 2)}
      #define SPLAT_DECAL ${Number(Boolean(decal))}
      #define SPLAT_DECAL_UV ${Number('splatDecalUv' in sets)}
      #define SPLAT_DECAL_RELIEF ${Number(Boolean(relief))}
    `,
  };
}

// With multisampling, a place that is not the centroid may lie outside its triangle, and so in another piece of an atlas.
const varyings = `
centroid varying vec4 vSplatImageUvs; // In the masks, and in the decals.
varying vec4 vSplatTilingUvs; // The mesh's own, and those that the planar ones come from.
varying vec2 vSplatFace;
varying vec3 vSplatPosition;
varying vec3 vSplatNormal;
`;

const vertexHead = `${varyings}
attribute vec2 splatMaskUv;
#if SPLAT_ATLAS > 0
attribute vec2 splatPlanarUv;
attribute vec2 splatTilingUv;
#endif
#if SPLAT_DECAL_UV > 0
attribute vec2 splatDecalUv;
#endif
uniform mat4 splatLevelFromObject;

void splatVertex(vec3 objectPosition, vec3 objectNormal, vec2 meshUv) {
  vSplatImageUvs = splatMaskUv.xyxy;
  vSplatTilingUvs = vec4(meshUv, splatMaskUv);
  vSplatFace = vec2(0.0, 1.0);
  #if SPLAT_ATLAS > 0
  vSplatTilingUvs.zw = splatPlanarUv;
  vSplatFace = splatTilingUv;
  #endif
  #if SPLAT_DECAL_UV > 0
  vSplatImageUvs.zw = splatDecalUv;
  #endif
  vSplatPosition = (splatLevelFromObject * vec4(objectPosition, 1.0)).xyz;
  vSplatNormal = transpose(inverse(mat3(splatLevelFromObject))) * objectNormal;
}
`;

/** `layerSource` is GLSL that defines `SplatLayer splatLayerAt(int index)`. */
const fragmentHead = (layerSource) => `${varyings}
uniform highp sampler2DArray splatColors;
uniform highp sampler2DArray splatData;
uniform highp sampler2DArray splatMasks;
uniform highp sampler2DArray splatDecalRelief;
uniform sampler2D splatDecal;
uniform vec4 splatDecalRect;
uniform vec2 splatLastMips;

vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy) { return textureGrad(splatColors, vec3(uv, slice), dx, dy); }
vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy) { return textureGrad(splatData, vec3(uv, slice), dx, dy); }

#include "splat_blend.glsl"

#if SPLAT_LAYERS > 0
${layerSource}
// For each layer, the two rows of its planar matrix. Their w are its mask's slice, or -1, and then its one weight.
uniform vec4 splatRows[SPLAT_ROWS];
#endif

float splatInside(vec2 uv) {
  vec2 inside = step(abs(uv - 0.5), 0.5 + fwidth(uv));
  return inside.x * inside.y;
}

// "meshNormal" and "place" are in the space that the engine lights in.
void splatPaint(inout SplatSurface surface, vec3 meshNormal, vec3 place) {
  vec3 levelDx = dFdx(vSplatPosition);
  vec3 levelDy = dFdy(vSplatPosition);
  vec3 levelNormal = dot(vSplatNormal, vSplatNormal) > 0.0 ? vSplatNormal : cross(normalize(levelDx), normalize(levelDy)) * (gl_FrontFacing ? 1.0 : -1.0);
  SplatPoint here = SplatPoint(meshNormal, dFdx(place), dFdy(place), vSplatPosition, normalize(levelNormal), levelDx, levelDy);
  float painted = splatInside(vSplatImageUvs.xy);
  #if SPLAT_LAYERS > 0
  float maskMip = splatMip(vSplatImageUvs.xy * vec2(textureSize(splatMasks, 0).xy), splatLastMips.x);
  for (int index = 0; index < SPLAT_LAYERS; index++) {
    SplatLayer layer = splatLayerAt(index);
    layer.color.a *= painted;
    vec4 across = splatRows[2 * index];
    vec4 down = splatRows[2 * index + 1];
    vec3 source = vec3(vSplatTilingUvs.zw, 1.0);
    SplatFace face = SplatFace(vSplatTilingUvs.xy, vec2(dot(across.xyz, source), dot(down.xyz, source)), vSplatFace.x, vSplatFace.y);
    splatBlendLayer(surface, layer, here, face, across.w < 0.0 ? down.w : textureLod(splatMasks, vec3(vSplatImageUvs.xy, across.w), maskMip).r);
  }
  #endif
  #if SPLAT_DECAL > 0
  vec2 inDecal = (vSplatImageUvs.zw - splatDecalRect.xy) / splatDecalRect.zw;
  float decalMip = splatMip(inDecal * vec2(textureSize(splatDecal, 0)), splatLastMips.y);
  vec4 stamp = textureLod(splatDecal, inDecal, decalMip);
  stamp.a *= painted * splatInside(inDecal);
  splatBlendDecal(surface, vec4(stamp.rgb * stamp.a, stamp.a));
  #endif
  #if SPLAT_DECAL_RELIEF > 0
  vec4 planes;
  for (int plane = 0; plane < 4; plane++) planes[plane] = textureLod(splatDecalRelief, vec3(inDecal, plane), decalMip).r;
  splatBlendDecalRelief(surface, here, inDecal, planes, stamp.a);
  #endif
}
`;
