// Shows the paint of a Daub INCLUDE export in the PlayCanvas engine, version 2, on WebGL 2.
//
//   app.assets.loadFromUrl('maps/level.glb', 'container', async (error, asset) => {
//     const root = asset.resource.instantiateRenderEntity();
//     app.root.addChild(root);
//     await installSplat(root, asset);
//   });
//
// Each painted material keeps its own look and lighting. Its layers are then in `material.splat.layers`. After changing
// one's `color` (linear RGBA), `roughness`, `metallic`, `softness` or the like, call `material.splat.update()`.
import {
  ADDRESS_CLAMP_TO_EDGE, ADDRESS_REPEAT, Mat4, PIXELFORMAT_R8, PIXELFORMAT_RGBA8, PIXELFORMAT_SRGBA8, SHADERLANGUAGE_GLSL, Texture,
} from 'playcanvas';

/**
 * Installs the blend on every mesh under `root` that has a record. `asset` is the container that `root` came from, and
 * `glbUrl` is needed where the sidecars do not lie beside that asset's own file.
 * A record that cannot be followed leaves its base material, and a warning on the console.
 * Resolves to the number of meshes that got paint.
 */
export async function installSplat(root, asset, glbUrl = asset.getFileUrl()) {
  const { materials, gltf } = asset.resource.data;
  const painted = root.findComponents('render').flatMap((render) => render.meshInstances)
    .map((instance) => ({ instance, record: gltf.materials?.[materials.indexOf(instance.material)]?.extras?.poi_splat?.[0] }))
    .filter(({ record }) => record);
  if (painted.length === 0) return 0;

  const { device } = painted[0].instance.mesh;
  const makeArray = ({ values, width, height, slices }, kind) => {
    const size = values.length / slices;
    const address = kind === 'mask' ? ADDRESS_CLAMP_TO_EDGE : ADDRESS_REPEAT;
    return new Texture(device, {
      width, height, arrayLength: slices, addressU: address, addressV: address,
      format: { color: PIXELFORMAT_SRGBA8, data: PIXELFORMAT_RGBA8, mask: PIXELFORMAT_R8 }[kind],
      levels: [Array.from({ length: slices }, (_, slice) => values.subarray(slice * size, (slice + 1) * size))],
    });
  };
  const makeDecal = (image) => new Texture(device, {
    width: image.width, height: image.height, levels: [image], format: PIXELFORMAT_SRGBA8, addressU: ADDRESS_CLAMP_TO_EDGE, addressV: ADDRESS_CLAMP_TO_EDGE,
  });

  const files = sidecarsOf(glbUrl);
  const maps = await loadLayerMaps(files, painted.map(({ record }) => record), makeArray);
  const levelFromWorld = root.getWorldTransform().clone().invert();
  const install = async ({ instance, record }) => {
    const sets = uvSetsOf(record);
    const semantics = instance.mesh.vertexBuffer.format.elements.map((element) => element.name);
    const missing = Object.values(sets).find((set) => !semantics.includes(set.replace('_', '')));
    if (missing) throw new Error(`${missing} is missing`);
    const base = instance.material;
    instance.material = await files.once(base, async () => paintedCopy(base, sets, await loadRecord(files, record, maps, makeArray, makeDecal)));
    instance.setParameter('splatLevelFromObject', new Mat4().mul2(levelFromWorld, instance.node.getWorldTransform()).data);
    return true;
  };
  const jobs = painted.map((each) => install(each).catch((error) => console.warn(`${each.instance.node.name} has no paint:`, error)));
  return (await Promise.all(jobs)).filter(Boolean).length;
}

function paintedCopy(base, sets, { layers, uniforms, defines }) {
  const material = base.clone();
  for (const [name, set] of Object.entries({ ...sets, vertex_texCoord0: 'TEXCOORD_0', vertex_normal: 'NORMAL' })) material.setAttribute(name, set.replace('_', ''));
  for (const [name, value] of Object.entries(uniforms)) if (value) material.setParameter(name === 'splatRows' ? 'splatRows[0]' : name, value);

  // Shadows and picking need no paint.
  const inForwardPass = (code) => `#ifdef FORWARD_PASS\n${code}\n#endif\n`;
  const chunks = material.getShaderChunks(SHADERLANGUAGE_GLSL);
  chunks.set('litUserCodeVS', inForwardPass(defines + ownAttributes + vertexHead));
  chunks.set('litUserMainEndVS', inForwardPass('splatVertex(vertex_position.xyz, vertex_normal, vertex_texCoord0);'));
  chunks.set('litUserCodePS', inForwardPass(defines + fragmentHead(layerSource(layers.length))));
  // This is the one chunk between a material's own values and their lighting.
  chunks.set('debugProcessFrontendPS', base.useLighting ? litBody(Boolean(base.aoMap) && base.aoMapUv !== 0) : unlitBody);
  material.shaderChunksVersion = '2.8';
  material.onUpdateShader = (options) => Object.assign(options, { litOptions: Object.assign(options.litOptions, { useAo: base.useLighting }) });

  const update = () => material.setParameter('splatFields[0]', new Float32Array(layers.flatMap((layer) => [...Object.values(layer).flat(), 0])));
  material.splat = { layers, update };
  update();
  material.update();
  return material;
}

// The engine has no uniforms that are structures, so each layer is seven vectors.
const layerSource = (count) => `
uniform vec4 splatFields[${7 * count}];

SplatLayer splatLayerAt(int index) {
  vec4 row[7];
  for (int each = 0; each < 7; each++) row[each] = splatFields[7 * index + each];
  return SplatLayer(row[0], row[1].x, row[1].y, row[1].z, row[1].w, row[2].x, row[2].y, row[2].zw, row[3], row[4], row[5].x, row[5].yzw, row[6].xyz);
}
`;

const ownAttributes = `
#ifndef UV0
attribute vec2 vertex_texCoord0;
#endif
#ifndef NORMALS
attribute vec3 vertex_normal;
#endif
`;

// Paint does not cover occlusion that has UVs of its own, such as a lightmap's.
const litBody = (hasLightmapOcclusion) => `
#ifndef STD_AO
litArgs_ao = 1.0;
#endif
float splatSide = gl_FrontFacing || dot(dVertexNormalW, dViewDirW) > 0.0 ? 1.0 : -1.0;
SplatSurface splat = SplatSurface(litArgs_albedo, 1.0 - litArgs_gloss, litArgs_metalness, litArgs_worldNormal * splatSide, ${hasLightmapOcclusion ? '1.0' : 'litArgs_ao'}, 0.5);
splatPaint(splat, dVertexNormalW * splatSide, vPositionW);
litArgs_albedo = dAlbedo = splat.albedo;
litArgs_gloss = 1.0 - splat.roughness;
litArgs_metalness = splat.metallic;
litArgs_worldNormal = normalize(splat.normal) * splatSide;
litArgs_ao = splat.occlusion * ${hasLightmapOcclusion ? 'litArgs_ao' : '1.0'};
`;

// The engine keeps an unlit material's colour as its emission.
const unlitBody = `
SplatSurface splat = SplatSurface(litArgs_emission, 1.0, 0.0, vec3(0.0, 0.0, 1.0), 1.0, 0.5);
splatPaint(splat, splat.normal, vSplatPosition);
litArgs_emission = splat.albedo;
`;

// #include "splat_records.js"
