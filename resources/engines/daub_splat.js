// Shows the paint of a Daub INCLUDE export in three.js, with a WebGLRenderer or a WebGPURenderer.
//
//   import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
//
//   const gltf = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync('maps/level.glb');
//   await installSplat(gltf.scene, 'maps/level.glb', { renderer });
//
// Each painted material keeps its own look and lighting. Its layers are then in `material.splat.layers`, where
// `color` (linear RGBA), `roughness`, `metallic`, `softness`, `heightBlend`, `normalStrength` and `variation`
// may be changed at any time.
import {
  ClampToEdgeWrapping, CompressedArrayTexture, DataArrayTexture, FrontSide, InterleavedBuffer, InterleavedBufferAttribute, LinearFilter,
  LinearMipmapLinearFilter, Matrix3, Matrix4, NoColorSpace, RGBAFormat, RGBA_ASTC_4x4_Format, RGBA_S3TC_DXT5_Format, RedFormat,
  RepeatWrapping, SRGBColorSpace, Vector2, Vector3, Vector4,
} from 'three';

/**
 * Installs the blend on every mesh under `root` that has a record. `glbUrl` is where the .glb was loaded from. `renderer` is needed
 * if it is a WebGPURenderer. A record that cannot be followed leaves its base material, and a warning on the console.
 * Resolves to the number of meshes that got paint.
 */
export async function installSplat(root, glbUrl, { renderer } = {}) {
  dispose(root);
  const painted = [];
  root.updateWorldMatrix(true, true);
  root.traverse((mesh) => {
    const record = mesh.material?.userData?.poi_splat?.[0];
    if (record) painted.push({ name: mesh.name, mesh, record, levelFromObject: root.matrixWorld.clone().invert().multiply(mesh.matrixWorld) });
  });

  const level = new SplatLevel(root, glbUrl, painted.map(({ record }) => record), { make: makeTexture, free: (texture) => texture.dispose() });
  return level.installAll(painted, async ({ mesh, record, levelFromObject }) => {
    // A clone of a painted level starts with that level's materials.
    mesh.material = mesh.material.splat?.base ?? mesh.material;
    const { geometry, material } = mesh;
    level.once(geometry, () => useAttributes(level, geometry, uvSetsOf(record)));
    const paint = await level.once(material, async () => {
      const loaded = await level.paintOf(record, await level.once('format', () => blockFormatOf(renderer, level.files)));
      return { ...loaded, layers: loaded.layers.map((layer) => ({ ...layer, color: new Vector4(...layer.color), offset: new Vector2(...layer.offset) })) };
    });
    level.stopIfFreed();
    const place = { levelFromObject, levelFromNormal: new Matrix3().getNormalMatrix(levelFromObject) };
    if (renderer?.isWebGPURenderer) await showWithNodes(level, mesh, paint, place, renderer);
    else showWithWebGl(level, mesh, paint, place);
  });
}

/**
 * The name of the layer at a ray's hit on the level, or null where it is bare or the ray has missed. `hit` comes from a
 * Raycaster, or is a `{ point, normal }` in world space.
 */
export function layerAt(root, hit) {
  if (!hit) return null;
  const normal = hit.face ? hit.face.normal.clone().applyMatrix3(new Matrix3().getNormalMatrix(hit.object.matrixWorld)) : new Vector3().copy(hit.normal);
  normal.applyMatrix3(new Matrix3().setFromMatrix4(root.matrixWorld).transpose()).normalize();
  return levels.get(root)?.layerAt(root.worldToLocal(new Vector3().copy(hit.point)).toArray(), normal.toArray()) ?? null;
}

/** Frees all that installSplat made for `root`, which then shows its base materials. */
export function dispose(root) {
  SplatLevel.dispose(root);
}

async function blockFormatOf(renderer, files) {
  if (!renderer?.isWebGPURenderer) return blockFormatOfWebGl((name) => (renderer?.getContext() ?? files.gl).getExtension(name));
  await renderer.init();
  if (!renderer.backend.isWebGPUBackend) return blockFormatOfWebGl((name) => renderer.getContext().getExtension(name));
  return ['bc', 'astc'].find((format) => renderer.hasFeature(`texture-compression-${format}`));
}

function makeTexture({ format, width, height, slices, mips }, { isSrgb, repeats }) {
  const isCompressed = format === 'bc' || format === 'astc';
  const mipmaps = mips.map((data, mip) => ({ data, width: Math.max(width >> mip, 1), height: Math.max(height >> mip, 1) }));
  const wrap = repeats ? RepeatWrapping : ClampToEdgeWrapping;
  return Object.assign(isCompressed ? new CompressedArrayTexture(mipmaps, width, height, slices) : new DataArrayTexture(mips[0], width, height, slices), {
    format: { rgba: RGBAFormat, red: RedFormat, bc: RGBA_S3TC_DXT5_Format, astc: RGBA_ASTC_4x4_Format }[format],
    colorSpace: isSrgb ? SRGBColorSpace : NoColorSpace, wrapS: wrap, wrapT: wrap, anisotropy: repeats ? 8 : 1,
    generateMipmaps: !isCompressed, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, needsUpdate: true,
  });
}

const attributeLayout = [['splatImageUvs', 4, 0], ['splatTilingUvs', 4, 4], ['splatFace', 2, 8]];
const usersOfGeometries = new WeakMap();

/** Clones of a level share their geometry, so its attributes stay until the last of them is disposed of. */
function useAttributes(level, geometry, sets) {
  if (!usersOfGeometries.get(geometry)) addAttributes(geometry, sets);
  const count = (change) => usersOfGeometries.set(geometry, (usersOfGeometries.get(geometry) ?? 0) + change).get(geometry);
  count(1);
  level.undo.push(() => {
    if (count(-1) > 0) return;
    geometry.dispose();
    for (const [name] of attributeLayout) geometry.deleteAttribute(name);
  });
}

/** Copies the UV sets into one buffer, under names of their own. WebGPU allows a mesh only eight buffers. */
function addAttributes(geometry, sets) {
  const { mask, planar = mask, decal = mask, tiling } = Object.fromEntries(Object.entries(sets).map(([key, set]) => {
    const attribute = geometry.getAttribute(set.replace('TEXCOORD_', 'uv')) ?? geometry.getAttribute(set.toLowerCase());
    if (!attribute) throw new Error(`its mesh has no ${set}, which an optimiser may have stripped`);
    return [key, attribute];
  }));
  const values = new Float32Array(mask.count * 10);
  [mask, decal, geometry.getAttribute('uv') ?? mask, planar, tiling].forEach((attribute, index) => {
    for (let vertex = 0; vertex < mask.count; vertex++) {
      values[vertex * 10 + index * 2] = attribute?.getX(vertex) ?? 0;
      values[vertex * 10 + index * 2 + 1] = attribute?.getY(vertex) ?? 1;
    }
  });
  const buffer = new InterleavedBuffer(values, 10);
  for (const [name, size, offset] of attributeLayout) geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
}

function swapMaterial(level, mesh, material) {
  const base = mesh.material;
  mesh.material = material;
  level.undo.push(() => {
    mesh.material = base;
    material.dispose();
  });
}

// #include "splat_records.js"

// #include "splat_three_webgl.js"

// #include "splat_three_nodes.js"
