// Shows the paint of a Daub INCLUDE export in three.js (WebGLRenderer).
//
//   const gltf = await new GLTFLoader().loadAsync('maps/level.glb');
//   await installSplat(gltf.scene, 'maps/level.glb');
//
// Each painted material keeps its own look and lighting. Its layers are then in `material.splat.layers`, where
// `color` (linear RGBA), `roughness`, `metallic`, `softness`, `heightBlend`, `normalStrength` and `variation`
// may be changed at any time.
import {
  Color, DataArrayTexture, ImageLoader, LinearFilter, LinearMipmapLinearFilter, Matrix3, Matrix4, NoColorSpace, RedFormat,
  RepeatWrapping, SRGBColorSpace, TextureLoader, Vector2, Vector3, Vector4,
} from 'three';

/**
 * Installs the blend on every mesh under `root` that has a record. `glbUrl` is where the .glb was loaded from.
 * A record that cannot be followed leaves its base material, and a warning on the console.
 * Resolves to the number of meshes that got paint.
 */
export async function installSplat(root, glbUrl) {
  const base = new URL(glbUrl, globalThis.location?.href);
  const files = { urlOf: (path) => new URL(path.split('/').map(encodeURIComponent).join('/'), base).href, cache: new Map() };
  const painted = [];
  root.updateWorldMatrix(true, true);
  root.traverse((mesh) => {
    const record = mesh.material?.userData?.poi_splat?.[0];
    if (record) painted.push({ mesh, record });
  });

  // All materials share two arrays of maps, so that the number of samplers does not grow with the layers.
  const layers = painted.flatMap(({ record }) => (record.version === 1 ? record.layers ?? [] : []));
  const [colors, data] = await Promise.all([
    loadMaps(files, layers.map((layer) => layer.texture), SRGBColorSpace),
    loadMaps(files, layers.flatMap((layer) => [layer.relief_texture, layer.finish_texture]), NoColorSpace),
  ]);
  const level = { files, colors, data, fromWorld: root.matrixWorld.clone().invert() };
  const jobs = painted.map(({ mesh, record }) => install(mesh, record, level).catch((error) => console.warn(`${mesh.name} has no paint:`, error)));
  return (await Promise.all(jobs)).filter(Boolean).length;
}

async function install(mesh, record, level) {
  if (record.version !== 1) throw new Error(`record version ${record.version} is not known`);
  const { geometry, material } = mesh;
  const maskSet = record.mask_uv ?? 'TEXCOORD_2';
  const maskUv = geometry.getAttribute(maskSet.replace('TEXCOORD_', 'uv')) ?? geometry.getAttribute(maskSet.toLowerCase());
  if (!maskUv) throw new Error(`${maskSet} is missing`);
  // Under names of their own, they do not depend on the UV sets that the material switches on.
  geometry.setAttribute('splatMaskUv', maskUv);
  geometry.setAttribute('splatTileUv', geometry.getAttribute('uv') ?? maskUv);
  await once(level.files, material, () => patch(material, record, level, new Matrix4().multiplyMatrices(level.fromWorld, mesh.matrixWorld)));
  return true;
}

function once(files, key, make) {
  if (!files.cache.has(key)) files.cache.set(key, make());
  return files.cache.get(key);
}

const loadImage = (files, path) => new ImageLoader().loadAsync(files.urlOf(path));

/** The first `channels` of each image, scaled to the size of the largest. */
function stack(images, channels, settings) {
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
  return Object.assign(new DataArrayTexture(values, width, height, slices), {
    generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, needsUpdate: true, ...settings,
  });
}

/** An array of the maps that can be read, and `sliceOf`, which gives -1 for no path and throws for one that cannot. */
async function loadMaps(files, allPaths, colorSpace) {
  const paths = [...new Set(allPaths.filter(Boolean))];
  const images = await Promise.all(paths.map((path) => loadImage(files, path).catch(() => null)));
  const found = paths.filter((_, index) => images[index]);
  return {
    texture: stack(images.filter(Boolean), 4, { colorSpace, wrapS: RepeatWrapping, wrapT: RepeatWrapping }),
    sliceOf(path) {
      if (path && !found.includes(path)) throw new Error(`${path} cannot be read`);
      return found.indexOf(path);
    },
  };
}

async function loadDecal(files, path) {
  return Object.assign(await new TextureLoader().loadAsync(files.urlOf(path)), { colorSpace: SRGBColorSpace, flipY: false });
}

/** A SplatLayer of the shader. */
function layerOf(entry, { colors, data }) {
  const [red, green, blue, alpha = 1] = entry.color ?? [1, 1, 1];
  const tint = new Color().setRGB(red, green, blue, SRGBColorSpace);
  const radians = ((entry.rotation ?? 0) * Math.PI) / 180;
  const has = (map) => Number(entry.maps?.includes(map) ?? false);
  return {
    color: new Vector4(tint.r, tint.g, tint.b, alpha),
    roughness: entry.roughness ?? 0.8,
    metallic: entry.metallic ?? 0,
    softness: entry.softness ?? 0,
    heightBlend: entry.height_blend ?? 0,
    normalStrength: entry.normal_strength ?? 1,
    variation: entry.variation ?? 0,
    offset: new Vector2(...(entry.offset ?? [0, 0])),
    turn: new Vector4(Math.cos(radians), -Math.sin(radians), Math.sin(radians), Math.cos(radians)).multiplyScalar(entry.uv_scale ?? 1),
    has: new Vector4(has('normal'), has('height'), has('occlusion'), Number(entry.triplanar ?? false)),
    slices: new Vector3(colors.sliceOf(entry.texture), data.sliceOf(entry.relief_texture), data.sliceOf(entry.finish_texture)),
    shares: new Vector3(1, 1, 1),
    // From the mask coordinates if it is planar, and else from the mesh's own.
    tiling: new Matrix3().set(...(entry.planar_uv?.flat() ?? [1, 0, 0, 0, 1, 0]), 0, 0, 1),
    isPlanar: Boolean(entry.planar_uv),
  };
}

async function patch(material, record, level, levelFromObject) {
  const entries = (record.layers ?? []).filter((layer) => layer.mask);
  const layers = entries.map((entry) => layerOf(entry, level));
  const reliefPaths = record.decal_relief ?? [];
  const [decal, ...maskImages] = await Promise.all([
    record.decal ? loadDecal(level.files, record.decal) : null,
    ...[...entries.map((entry) => entry.mask), ...reliefPaths].map((path) => loadImage(level.files, path)),
  ]);
  const masks = maskImages.length > 0 ? stack(maskImages, 1, { format: RedFormat }) : null;
  const uniforms = {
    splatColors: { value: level.colors.texture },
    splatData: { value: level.data.texture },
    splatMasks: { value: masks },
    splatDecal: { value: decal },
    splatDecalRect: { value: new Vector4(...(record.decal_rect?.length ? record.decal_rect : [0, 0, 1, 1])) },
    splatLayers: { value: layers },
    splatTilings: { value: layers.map((layer) => layer.tiling) },
    splatPlanars: { value: layers.map((layer) => Number(layer.isPlanar)) },
    splatLevelFromObject: { value: levelFromObject },
    splatLevelFromNormal: { value: new Matrix3().getNormalMatrix(levelFromObject) },
  };
  const defines = `
    #define SPLAT_LAYERS ${layers.length}
    #define SPLAT_DECAL ${Number(Boolean(decal))}
    #define SPLAT_DECAL_RELIEF ${Number(reliefPaths.length > 0)}
    #define SPLAT_COVERS_AO_MAP ${Number(material.aoMap?.channel === 0)}
  `;

  material.splat = { layers, masks, decal };
  material.customProgramCacheKey = () => defines;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = (vertexHead + shader.vertexShader).replace('#include <uv_vertex>', `$&${vertexBody}`);
    shader.fragmentShader = defines + fragmentHead + (material.isMeshBasicMaterial
      ? shader.fragmentShader.replace('#include <color_fragment>', `$&${unlitBody}`)
      : shader.fragmentShader.replace('#include <normal_fragment_maps>', `$&${litBody}`).replace('#include <aomap_fragment>', occlusionBody));
  };
  material.needsUpdate = true;
}

const varyings = `
varying vec4 vSplatUvs;
varying vec3 vSplatPosition, vSplatNormal;
`;

const vertexHead = `${varyings}
attribute vec2 splatMaskUv, splatTileUv;
uniform mat4 splatLevelFromObject;
uniform mat3 splatLevelFromNormal;
`;

const vertexBody = `
vSplatUvs = vec4(splatMaskUv, splatTileUv);
vSplatPosition = (splatLevelFromObject * vec4(position, 1.0)).xyz;
vSplatNormal = splatLevelFromNormal * normal;
`;

const fragmentHead = `${varyings}
uniform highp sampler2DArray splatColors, splatData, splatMasks;
uniform sampler2D splatDecal;
uniform vec4 splatDecalRect;

vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy) { return textureGrad(splatColors, vec3(uv, slice), dx, dy); }
vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy) { return textureGrad(splatData, vec3(uv, slice), dx, dy); }

#include "splat_blend.glsl"

#if SPLAT_LAYERS > 0
uniform SplatLayer splatLayers[SPLAT_LAYERS];
uniform mat3 splatTilings[SPLAT_LAYERS];
uniform float splatPlanars[SPLAT_LAYERS];
#endif

// Multisampling reads a little outside a triangle, which is not outside the painted area.
float splatInside(vec2 uv) {
  vec2 inside = step(abs(uv - 0.5), 0.5 + fwidth(uv));
  return inside.x * inside.y;
}

float splatMask(int slice) { return texture(splatMasks, vec3(vSplatUvs.xy, slice)).r; }

void splatPaint(inout SplatSurface surface, vec3 meshNormal, vec3 place) {
  vec3 levelDx = dFdx(vSplatPosition);
  vec3 levelDy = dFdy(vSplatPosition);
  vec3 levelNormal = dot(vSplatNormal, vSplatNormal) > 0.0 ? vSplatNormal : cross(normalize(levelDx), normalize(levelDy)) * (gl_FrontFacing ? 1.0 : -1.0);
  SplatPoint here = SplatPoint(meshNormal, dFdx(place), dFdy(place), vSplatPosition, normalize(levelNormal), levelDx, levelDy);
  float painted = splatInside(vSplatUvs.xy);
  #if SPLAT_LAYERS > 0
  for (int index = 0; index < SPLAT_LAYERS; index++) {
    SplatLayer layer = splatLayers[index];
    layer.color.a *= painted;
    vec3 uv = splatTilings[index] * vec3(mix(vSplatUvs.zw, vSplatUvs.xy, splatPlanars[index]), 1.0);
    splatBlendLayer(surface, layer, here, uv.xy, splatMask(index));
  }
  #endif
  #if SPLAT_DECAL
  vec2 inDecal = (vSplatUvs.xy - splatDecalRect.xy) / splatDecalRect.zw;
  vec4 stamp = texture(splatDecal, inDecal);
  stamp.a *= painted * splatInside(inDecal);
  splatBlendDecal(surface, vec4(stamp.rgb * stamp.a, stamp.a));
  #endif
  #if SPLAT_DECAL_RELIEF
  vec4 planes = vec4(splatMask(SPLAT_LAYERS), splatMask(SPLAT_LAYERS + 1), splatMask(SPLAT_LAYERS + 2), splatMask(SPLAT_LAYERS + 3));
  splatBlendDecalRelief(surface, here, vSplatUvs.xy, planes, stamp.a);
  #endif
}
`;

const unlitBody = `
SplatSurface splat = SplatSurface(diffuseColor.rgb, 1.0, 0.0, vec3(0.0, 0.0, 1.0), 1.0, 0.5);
splatPaint(splat, splat.normal, vSplatPosition);
diffuseColor.rgb = splat.albedo;
`;

const litBody = `
#ifdef DOUBLE_SIDED
float splatSide = faceDirection;
#else
float splatSide = 1.0;
#endif
SplatSurface splat = SplatSurface(diffuseColor.rgb, roughnessFactor, metalnessFactor, normal * splatSide, 1.0, 0.5);
#if SPLAT_COVERS_AO_MAP
splat.occlusion = mix(1.0, texture(aoMap, vAoMapUv).r, aoMapIntensity);
#endif
splatPaint(splat, nonPerturbedNormal * splatSide, -vViewPosition);
diffuseColor.rgb = splat.albedo;
roughnessFactor = splat.roughness;
metalnessFactor = splat.metallic;
normal = normalize(splat.normal) * splatSide;
`;

const occlusionBody = `
#if !SPLAT_COVERS_AO_MAP
#include <aomap_fragment>
#endif
reflectedLight.indirectDiffuse *= splat.occlusion;
#ifdef USE_ENVMAP
reflectedLight.indirectSpecular *= computeSpecularOcclusion(saturate(dot(geometryNormal, geometryViewDir)), splat.occlusion, material.roughness);
#endif
`;
