// Shows the paint of a Daub INCLUDE export in three.js (WebGLRenderer).
//
//   const gltf = await new GLTFLoader().loadAsync('maps/level.glb');
//   await installSplat(gltf.scene, 'maps/level.glb');
//
// Each painted material keeps its own look and lighting. Its layers are then in `material.splat.layers`, where
// `color` (linear RGBA), `roughness`, `metallic`, `softness`, `heightBlend`, `normalStrength` and `variation`
// may be changed at any time.
import {
  DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, Matrix4, RedFormat, RepeatWrapping, SRGBColorSpace, Texture, Vector2, Vector4,
} from 'three';

/**
 * Installs the blend on every mesh under `root` that has a record. `glbUrl` is where the .glb was loaded from.
 * A record that cannot be followed leaves its base material, and a warning on the console.
 * Resolves to the number of meshes that got paint.
 */
export async function installSplat(root, glbUrl) {
  const painted = [];
  root.updateWorldMatrix(true, true);
  root.traverse((mesh) => {
    const record = mesh.material?.userData?.poi_splat?.[0];
    if (record) painted.push({ mesh, record });
  });

  const files = sidecarsOf(glbUrl);
  const level = { files, maps: await loadLayerMaps(files, painted.map(({ record }) => record), makeArray), fromWorld: root.matrixWorld.clone().invert() };
  const jobs = painted.map(({ mesh, record }) => install(mesh, record, level).catch((error) => console.warn(`${mesh.name} has no paint:`, error)));
  return (await Promise.all(jobs)).filter(Boolean).length;
}

const filters = { generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, needsUpdate: true };

function makeArray({ values, width, height, slices }, kind) {
  const tiles = { wrapS: RepeatWrapping, wrapT: RepeatWrapping };
  const settings = { color: { ...tiles, colorSpace: SRGBColorSpace }, data: tiles, mask: { format: RedFormat } }[kind];
  return Object.assign(new DataArrayTexture(values, width, height, slices), settings, filters);
}

const makeDecal = (image) => Object.assign(new Texture(image), { colorSpace: SRGBColorSpace, flipY: false }, filters);

async function install(mesh, record, { files, maps, fromWorld }) {
  const { geometry, material } = mesh;
  // Under names of their own, they do not depend on the UV sets that the material switches on.
  for (const [name, set] of Object.entries(uvSetsOf(record))) {
    const attribute = geometry.getAttribute(set.replace('TEXCOORD_', 'uv')) ?? geometry.getAttribute(set.toLowerCase());
    if (!attribute) throw new Error(`${set} is missing`);
    geometry.setAttribute(name, attribute);
  }
  geometry.setAttribute('splatMeshUv', geometry.getAttribute('uv') ?? geometry.getAttribute('splatMaskUv'));

  const paint = await files.once(material, async () => {
    const loaded = await loadRecord(files, record, maps, makeArray, makeDecal);
    return { ...loaded, layers: loaded.layers.map((layer) => ({ ...layer, color: new Vector4(...layer.color), offset: new Vector2(...layer.offset) })) };
  });
  // Each mesh has its own place in the level. Those that shared a material still share its layers.
  if (material.splat) mesh.material = material.clone();
  patch(mesh.material, paint, new Matrix4().multiplyMatrices(fromWorld, mesh.matrixWorld));
  return true;
}

function patch(material, { layers, uniforms, defines }, levelFromObject) {
  const head = `${defines}#define SPLAT_COVERS_AO_MAP ${Number(material.aoMap?.channel === 0)}\n`;
  material.splat = { layers, masks: uniforms.splatMasks, decal: uniforms.splatDecal };
  material.customProgramCacheKey = () => head;
  material.onBeforeCompile = (shader) => {
    for (const [name, value] of Object.entries({ ...uniforms, splatLayers: layers, splatLevelFromObject: levelFromObject })) shader.uniforms[name] = { value };
    shader.vertexShader = `${head}attribute vec2 splatMeshUv;${vertexHead}${shader.vertexShader}`
      .replace('#include <uv_vertex>', '$&\nsplatVertex(position, normal, splatMeshUv);');
    shader.fragmentShader = head + fragmentHead(layerSource) + (material.isMeshBasicMaterial
      ? shader.fragmentShader.replace('#include <color_fragment>', `$&${unlitBody}`)
      : shader.fragmentShader.replace('#include <normal_fragment_maps>', `$&${litBody}`).replace('#include <aomap_fragment>', occlusionBody));
  };
  material.needsUpdate = true;
}

const layerSource = `
uniform SplatLayer splatLayers[SPLAT_LAYERS];
SplatLayer splatLayerAt(int index) { return splatLayers[index]; }
`;

// #include "splat_records.js"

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
