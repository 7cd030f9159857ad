// Shows the paint of a Daub INCLUDE export in three.js (WebGLRenderer).
//
//   const gltf = await new GLTFLoader().loadAsync('maps/level.glb');
//   await installSplat(gltf.scene, 'maps/level.glb');
//
// Each painted material keeps its own look and lighting. Its layers are then in `material.splat.layers`, where
// `color` (linear RGBA), `roughness` and `softness` may be changed at any time.
import {
  Color, DataArrayTexture, ImageLoader, LinearFilter, LinearMipmapLinearFilter, Matrix3, RedFormat, RepeatWrapping,
  SRGBColorSpace, TextureLoader, Vector4,
} from 'three';

/**
 * Installs the blend on every mesh under `root` that has a record. `glbUrl` is where the .glb was loaded from.
 * A record that cannot be followed leaves its base material, and a warning on the console.
 * Resolves to the number of meshes that got paint.
 */
export async function installSplat(root, glbUrl) {
  const base = new URL(glbUrl, globalThis.location?.href);
  const files = { urlOf: (path) => new URL(path.split('/').map(encodeURIComponent).join('/'), base).href, cache: new Map() };
  const jobs = [];
  root.traverse((mesh) => {
    const record = mesh.material?.userData?.poi_splat?.[0];
    if (record) jobs.push(install(mesh, record, files).catch((error) => console.warn(`${mesh.name} has no paint:`, error)));
  });
  return (await Promise.all(jobs)).filter(Boolean).length;
}

async function install(mesh, record, files) {
  if (record.version !== 1) throw new Error(`record version ${record.version} is not known`);
  const { geometry, material } = mesh;
  const maskSet = record.mask_uv ?? 'TEXCOORD_2';
  const maskUv = geometry.getAttribute(maskSet.replace('TEXCOORD_', 'uv')) ?? geometry.getAttribute(maskSet.toLowerCase());
  if (!maskUv) throw new Error(`${maskSet} is missing`);
  // Under names of their own, they do not depend on the UV sets that the material switches on.
  geometry.setAttribute('splatMaskUv', maskUv);
  geometry.setAttribute('splatTileUv', geometry.getAttribute('uv') ?? maskUv);
  await once(files, material, () => patch(material, record, files));
  return true;
}

function once(files, key, make) {
  if (!files.cache.has(key)) files.cache.set(key, make());
  return files.cache.get(key);
}

function loadColor(files, path, repeats) {
  return once(files, path, async () => {
    const texture = await new TextureLoader().loadAsync(files.urlOf(path));
    if (repeats) texture.wrapS = texture.wrapT = RepeatWrapping;
    return Object.assign(texture, { colorSpace: SRGBColorSpace, flipY: false });
  });
}

/** One array holds all masks, since WebGL promises only 16 samplers. */
async function loadMasks(files, layers) {
  const images = await Promise.all(layers.map((layer) => new ImageLoader().loadAsync(files.urlOf(layer.mask))));
  const width = Math.max(...images.map((image) => image.width));
  const height = Math.max(...images.map((image) => image.height));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.globalCompositeOperation = 'copy';
  const weights = new Uint8Array(width * height * images.length);
  images.forEach((image, slice) => {
    context.drawImage(image, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    for (let texel = 0; texel < width * height; texel++) weights[slice * width * height + texel] = data[texel * 4];
  });
  return Object.assign(new DataArrayTexture(weights, width, height, images.length), {
    format: RedFormat, generateMipmaps: true, minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, needsUpdate: true,
  });
}

async function loadLayer(files, layer) {
  const [red, green, blue, alpha = 1] = layer.color ?? [1, 1, 1];
  const tint = new Color().setRGB(red, green, blue, SRGBColorSpace);
  return {
    map: layer.texture ? await loadColor(files, layer.texture, true) : null,
    color: new Vector4(tint.r, tint.g, tint.b, alpha),
    roughness: layer.roughness ?? 0.8,
    softness: layer.softness ?? 0,
    tiling: new Matrix3().set(...(layer.planar_uv?.flat() ?? [1, 0, 0, 0, 1, 0]), 0, 0, 1).multiplyScalar(layer.uv_scale ?? 1),
    isPlanar: Boolean(layer.planar_uv),
  };
}

async function patch(material, record, files) {
  const entries = (record.layers ?? []).filter((layer) => layer.mask);
  const [masks, decal, ...layers] = await Promise.all([
    entries.length > 0 ? loadMasks(files, entries) : null,
    record.decal ? loadColor(files, record.decal, false) : null,
    ...entries.map((layer) => loadLayer(files, layer)),
  ]);
  const uniforms = {
    splatMasks: { value: masks },
    splatDecal: { value: decal },
    splatDecalRect: { value: new Vector4(...(record.decal_rect?.length ? record.decal_rect : [0, 0, 1, 1])) },
    splatLayers: { value: layers },
    ...Object.fromEntries(layers.map((layer, index) => [`splatMap${index}`, { value: layer.map }])),
  };
  const declarations = fragmentDeclarations(layers);
  const blend = fragmentBlend(layers, decal);

  material.splat = { layers, masks, decal };
  material.customProgramCacheKey = () => blend;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = `attribute vec2 splatMaskUv, splatTileUv;\nvarying vec4 vSplatUvs;\n${shader.vertexShader}`
      .replace('#include <uv_vertex>', '$&\nvSplatUvs = vec4(splatMaskUv, splatTileUv);');
    shader.fragmentShader = (declarations + shader.fragmentShader)
      .replace('#include <color_fragment>', `$&\n${blend}`)
      .replace('#include <metalnessmap_fragment>', `$&
        roughnessFactor = roughnessFactor * splatFinish.x + splatFinish.y;
        metalnessFactor *= splatFinish.z;`);
  };
  material.needsUpdate = true;
}

function fragmentDeclarations(layers) {
  return `
    struct SplatLayer { vec4 color; float roughness; float softness; mat3 tiling; };
    varying vec4 vSplatUvs;
    uniform SplatLayer splatLayers[${Math.max(layers.length, 1)}];
    uniform highp sampler2DArray splatMasks;
    uniform sampler2D splatDecal${layers.map((_, index) => `, splatMap${index}`).join('')};
    uniform vec4 splatDecalRect;

    // How much of the base's roughness is left, the roughness that paint adds, and how much of its metal is left.
    vec3 splatFinish = vec3(1.0, 0.0, 1.0);

    // Multisampling reads a little outside a triangle, which is not outside the painted area.
    float splatInside(vec2 uv) {
      vec2 inside = step(abs(uv - 0.5), 0.5 + fwidth(uv));
      return inside.x * inside.y;
    }

    vec3 splatLayer(vec3 albedo, SplatLayer layer, float slice, vec4 texel) {
      float weight = texture(splatMasks, vec3(vSplatUvs.xy, slice)).r;
      float edge = mix(max(2.0 * fwidth(weight), 0.02), 0.5, layer.softness);
      vec4 color = texel * layer.color;
      float coverage = smoothstep(0.5 - edge, 0.5 + edge, weight) * color.a * splatInside(vSplatUvs.xy);
      splatFinish = mix(splatFinish, vec3(0.0, layer.roughness, 0.0), coverage);
      return mix(albedo, color.rgb, coverage);
    }

    vec3 splatDecalOver(vec3 albedo) {
      vec2 uv = (vSplatUvs.xy - splatDecalRect.xy) / splatDecalRect.zw;
      vec4 color = texture(splatDecal, uv);
      float coverage = color.a * splatInside(uv) * splatInside(vSplatUvs.xy);
      splatFinish.z *= 1.0 - coverage;
      return mix(albedo, color.rgb, coverage);
    }
  `;
}

function fragmentBlend(layers, decal) {
  const lines = layers.map((layer, index) => {
    const uv = `(splatLayers[${index}].tiling * vec3(vSplatUvs.${layer.isPlanar ? 'xy' : 'zw'}, 1.0)).xy`;
    const texel = layer.map ? `texture(splatMap${index}, ${uv})` : 'vec4(1.0)';
    return `diffuseColor.rgb = splatLayer(diffuseColor.rgb, splatLayers[${index}], ${index}.0, ${texel});`;
  });
  if (decal) lines.push('diffuseColor.rgb = splatDecalOver(diffuseColor.rgb);');
  return lines.join('\n');
}
