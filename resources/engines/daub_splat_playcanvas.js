// Shows the paint of a Daub INCLUDE export in the PlayCanvas engine, version 2, on WebGL 2 or WebGPU.
//
//   import { MeshoptDecoder } from 'meshoptimizer';
//
//   pc.meshoptInitialize({ decoder: MeshoptDecoder });
//   app.assets.loadFromUrl('maps/level.glb', 'container', async (error, asset) => {
//     const root = asset.resource.instantiateRenderEntity();
//     app.root.addChild(root);
//     await installSplat(root, asset);
//   });
//
// Each painted material keeps its own look and lighting. Its layers are then in `material.splat.layers`. After changing
// one's `color` (linear RGBA), `roughness`, `metallic`, `softness` or the like, call `material.splat.update()`.
import {
  ADDRESS_CLAMP_TO_EDGE, ADDRESS_REPEAT, Mat4, PIXELFORMAT_ASTC_4x4, PIXELFORMAT_ASTC_4x4_SRGB, PIXELFORMAT_DXT5, PIXELFORMAT_DXT5_SRGBA,
  PIXELFORMAT_R8, PIXELFORMAT_RGBA8, PIXELFORMAT_SRGBA8, SHADERLANGUAGE_GLSL, SHADERLANGUAGE_WGSL, Texture,
} from 'playcanvas';

/**
 * Installs the blend on every mesh under `root` that has a record. `asset` is the container that `root` came from, and
 * `glbUrl` is needed where the sidecars do not lie beside that asset's own file.
 * A record that cannot be followed leaves its base material, and a warning on the console.
 * Resolves to the number of meshes that got paint.
 */
export async function installSplat(root, asset, glbUrl = asset.getFileUrl()) {
  dispose(root);
  const { renders, scenes, gltf } = asset.resource.data;
  // Records are found by mesh, since the engine copies the material of a mesh that has no normals.
  const records = new Map(renders.flatMap(({ meshes }, index) =>
    meshes.map((mesh, part) => [mesh, gltf.materials?.[gltf.meshes[index].primitives[part].material]?.extras?.poi_splat?.[0]])));
  const painted = root.findComponents('render').flatMap((render) => render.meshInstances)
    .map((instance) => ({ name: instance.node.name, instance, record: records.get(instance.mesh) }))
    .filter(({ record }) => record);

  const device = painted[0]?.instance.mesh.device;
  const level = new SplatLevel(root, glbUrl, painted.map(({ record }) => record),
    { owner: device, make: (...words) => makeTexture(device, ...words), free: (texture) => texture.destroy() });
  // Where a scene has only one node at its top, the engine makes that node the root, with its transform.
  level.fromRoot = scenes.length === 1 ? scenes[0].getLocalTransform() : Mat4.IDENTITY;
  const levelFromWorld = levelFromWorldOf(root);
  return level.installAll(painted, async ({ instance, record }) => {
    const sets = uvSetsOf(record);
    const semantics = instance.mesh.vertexBuffer.format.elements.map((element) => element.name);
    const missing = Object.values(sets).find((set) => !semantics.includes(set.replace('_', '')));
    if (missing) throw new Error(`its mesh has no ${missing}, which an optimiser may have stripped`);

    const levelFromObject = new Mat4().mul2(levelFromWorld, instance.node.getWorldTransform());
    // A clone of a painted level starts with that level's materials.
    const base = instance.material.splat?.base ?? instance.material;
    const copy = await level.once(base, async () => {
      const material = paintedCopy(base, sets, await level.paintOf(record, blockFormatOf(device)), device.isWebGPU);
      level.undo.push(() => material.destroy());
      return material;
    });
    level.stopIfFreed();
    instance.material = copy;
    instance.setParameter('splatLevelFromObject', levelFromObject.data);
    instance.setParameter('splatLevelFromNormal', levelFromObject.clone().invert().transpose().data);
    // An instance that the game has destroyed has no mesh.
    level.undo.push(() => { if (instance.mesh) instance.material = base; });
  });
}

/** The name of the layer at a ray's hit on the level, or null where it is bare or the ray has missed. `hit` has a `point` and a `normal` in world space. */
export function layerAt(root, hit) {
  if (!hit || !levels.has(root)) return null;
  const { point, normal } = hit;
  const levelFromWorld = levelFromWorldOf(root);
  const levelNormal = levelFromWorld.clone().invert().transpose().transformVector(normal).normalize();
  return levels.get(root).layerAt(levelFromWorld.transformPoint(point).toArray(), levelNormal.toArray());
}

/** Frees all that installSplat made for `root`, which then shows its base materials. */
export function dispose(root) {
  SplatLevel.dispose(root);
}

const levelFromWorldOf = (root) => new Mat4().mul2(levels.get(root).fromRoot, root.getWorldTransform().clone().invert());

function blockFormatOf(device) {
  if (device.extCompressedTextureS3TC && (device.isWebGPU || device.extCompressedTextureS3TC_SRGB)) return 'bc';
  return device.extCompressedTextureASTC ? 'astc' : null;
}

function makeTexture(device, { format, width, height, slices, mips }, { isSrgb, repeats }) {
  const formats = {
    rgba: [PIXELFORMAT_RGBA8, PIXELFORMAT_SRGBA8], red: [PIXELFORMAT_R8],
    bc: [PIXELFORMAT_DXT5, PIXELFORMAT_DXT5_SRGBA], astc: [PIXELFORMAT_ASTC_4x4, PIXELFORMAT_ASTC_4x4_SRGB],
  };
  const address = repeats ? ADDRESS_REPEAT : ADDRESS_CLAMP_TO_EDGE;
  const slicesIn = (bytes) => Array.from({ length: slices }, (_, slice) => bytes.subarray((slice * bytes.length) / slices, ((slice + 1) * bytes.length) / slices));
  return new Texture(device, {
    name: 'Daub', width, height, arrayLength: slices, format: formats[format][isSrgb ? 1 : 0], levels: mips.map(slicesIn),
    addressU: address, addressV: address, anisotropy: repeats ? 8 : 1,
  });
}

function paintedCopy(base, sets, paint, isWgsl) {
  const material = base.clone();
  for (const [key, set] of Object.entries(sets)) material.setAttribute(`splat_${key}`, set.replace('_', ''));
  material.setAttribute('vertex_texCoord0', 'TEXCOORD0');
  material.setAttribute('vertex_normal', 'NORMAL');
  for (const name of ['splatLevelFromObject', 'splatLevelFromNormal']) material.setParameter(name, Mat4.IDENTITY.data);
  for (const [name, texture] of Object.entries(paint.textures)) material.setParameter(name, texture);

  const chunks = material.getShaderChunks(isWgsl ? SHADERLANGUAGE_WGSL : SHADERLANGUAGE_GLSL);
  // Shadows and picking need no paint.
  for (const [name, code] of Object.entries(chunksOf(base, sets, paint, isWgsl))) chunks.set(name, `#ifdef FORWARD_PASS\n${code}\n#endif\n`);
  material.shaderChunksVersion = '2.8';
  material.onUpdateShader = (options) => Object.assign(options, { litOptions: Object.assign(options.litOptions, { useAo: base.useLighting }) });

  const update = () => material.setParameter('splatFields[0]', fieldsOf(paint));
  material.splat = { layers: paint.layers, update, base };
  update();
  material.update();
  return material;
}

const wgslVaryings = `
varying @interpolate(perspective, centroid) vSplatImageUvs: vec4f;
varying vSplatTilingUvs: vec4f;
varying vSplatFace: vec2f;
varying vSplatPosition: vec3f;
varying vSplatNormal: vec3f;
`;

/** The two languages spell declarations differently, but share the statements that are used here. */
function chunksOf(base, sets, paint, isWgsl) {
  const wgslTypes = { float: 'f32', vec2: 'vec2f', vec3: 'vec3f', vec4: 'vec4f', mat4: 'mat4x4f' };
  const declare = (kind, type, name) => (isWgsl ? `${kind || 'var'} ${name}: ${wgslTypes[type] ?? type}` : `${kind} ${type} ${name}`);
  const choose = (condition, yes, no) => (isWgsl ? `select(${no}, ${yes}, ${condition})` : `(${condition} ? ${yes} : ${no})`);
  const [output, uniform, isFront] = isWgsl ? ['output.', 'uniform.', 'pcFrontFacing'] : ['', '', 'gl_FrontFacing'];
  const uvs = (key, usual = 'splat_mask') => (key in sets ? `splat_${key}` : usual);
  // Rows run down the screen in WebGPU, and up in WebGL.
  const facing = isWgsl ? choose(isFront, '-1.0', '1.0') : choose(isFront, '1.0', '-1.0');
  // Paint does not cover occlusion that has UVs of its own, such as a lightmap's.
  const [covered, uncovered] = base.aoMap && base.aoMapUv !== 0 ? ['1.0', 'litArgs_ao'] : ['litArgs_ao', '1.0'];

  return {
    litUserCodeVS: `${isWgsl ? wgslVaryings : glslVaryings}
      ${Object.keys(sets).map((key) => `${declare('attribute', 'vec2', `splat_${key}`)};`).join('\n')}
      #ifndef UV0
      ${declare('attribute', 'vec2', 'vertex_texCoord0')};
      #endif
      #ifndef NORMALS
      ${declare('attribute', 'vec3', 'vertex_normal')};
      #endif
      ${declare('uniform', 'mat4', 'splatLevelFromObject')};
      ${declare('uniform', 'mat4', 'splatLevelFromNormal')};`,
    litUserMainEndVS: `
      ${output}vSplatImageUvs = vec4(splat_mask, ${uvs('decal')});
      ${output}vSplatTilingUvs = vec4(vertex_texCoord0, ${uvs('planar')});
      ${output}vSplatFace = ${uvs('tiling', 'vec2(0.0, 1.0)')};
      ${declare('', 'vec4', 'splatPlace')} = vec4(vertex_position.xyz, 1.0);
      ${declare('', 'vec4', 'splatNormal')} = vec4(vertex_normal, 0.0);
      #ifdef INSTANCING
      ${declare('', 'mat4', 'splatInstance')} = ${isWgsl ? 'mat4x4f' : 'mat4'}(instance_line1, instance_line2, instance_line3, instance_line4);
      splatPlace = splatInstance * splatPlace;
      splatNormal = splatInstance * splatNormal;
      #endif
      ${output}vSplatPosition = (${uniform}splatLevelFromObject * splatPlace).xyz;
      ${output}vSplatNormal = (${uniform}splatLevelFromNormal * splatNormal).xyz;`,
    litUserCodePS: !isWgsl ? glslFragmentHead(paint) : `${wgslVaryings}
      ${SAMPLERS.map((name) => `var ${name}: texture_2d_array<f32>;\nvar ${name}_sampler: sampler;`).join('\n')}
      uniform splatFields: array<vec4f, ${fieldsOf(paint).length / 4}>;
      ${wgslOf(paint, 'uniform.splatFields')}`,
    // This is the one chunk between a material's own values and their lighting. An unlit material keeps its colour as its emission.
    debugProcessFrontendPS: !base.useLighting ? `
      ${declare('', 'SplatSurface', 'splat')} = SplatSurface(litArgs_emission, 1.0, 0.0, vec3(0.0, 0.0, 1.0), 1.0, 0.5, vec3(0.0));
      litArgs_emission = splatPainted(splat, ${splatVaryings}, splat.normal, vSplatPosition, ${facing}).albedo;` : `
      #ifndef STD_AO
      litArgs_ao = 1.0;
      #endif
      ${declare('', 'float', 'splatSide')} = ${choose(`${isFront} || dot(dVertexNormalW, dViewDirW) > 0.0`, '1.0', '-1.0')};
      ${declare('', 'SplatSurface', 'splat')} = SplatSurface(litArgs_albedo, 1.0 - litArgs_gloss, litArgs_metalness, litArgs_worldNormal * splatSide, ${covered}, 0.5, vec3(0.0));
      splat = splatPainted(splat, ${splatVaryings}, dVertexNormalW * splatSide, vPositionW, ${facing});
      dAlbedo = splat.albedo;
      litArgs_albedo = splat.albedo;
      litArgs_emission += splat.glow;
      litArgs_gloss = 1.0 - splat.roughness;
      litArgs_metalness = splat.metallic;
      litArgs_worldNormal = normalize(splat.normal) * splatSide;
      litArgs_ao = splat.occlusion * ${uncovered};`,
  };
}

// #include "splat_records.js"
