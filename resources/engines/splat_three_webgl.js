/** Extends the mesh's material for a WebGLRenderer. */
function showWithWebGl(level, mesh, paint, { levelFromObject, levelFromNormal }) {
  const base = mesh.material;
  // The game may have patched the shader too.
  const hooks = base.splat?.hooks ?? { onBeforeCompile: base.onBeforeCompile, customProgramCacheKey: base.customProgramCacheKey };
  // Each mesh has its own place in the level. Those that shared a material still share its layers.
  if (base.splat) swapMaterial(level, mesh, base.clone());
  const { material, onBeforeRender } = mesh;
  const head = `#define SPLAT_COVERS_AO_MAP ${Number(material.aoMap?.channel === 0)}\n`;
  Object.assign(material, {
    needsUpdate: true,
    splat: { layers: paint.layers, base, hooks },
    customProgramCacheKey: () => hooks.customProgramCacheKey() + head + JSON.stringify(paint.switches),
    onBeforeCompile(shader, renderer) {
      hooks.onBeforeCompile.call(this, shader, renderer);
      for (const [name, value] of Object.entries({ ...paint.textures, splatLevelFromObject: levelFromObject, splatLevelFromNormal: levelFromNormal }))
        shader.uniforms[name] = { value };
      shader.uniforms.splatFields = { get value() { return fieldsOf(paint); } };
      shader.vertexShader = vertexHead + shader.vertexShader.replace('#include <uv_vertex>', `$&${vertexBody}`);
      shader.fragmentShader = head + glslFragmentHead(paint) + (material.isMeshBasicMaterial
        ? shader.fragmentShader.replace('#include <color_fragment>', `$&${unlitBody}`)
        : shader.fragmentShader.replace('#include <normal_fragment_maps>', `$&${litBody}`).replace('#include <aomap_fragment>', occlusionBody)
          .replace('#include <emissivemap_fragment>', '$&\ntotalEmissiveRadiance += splat.glow;'));
    },
  });
  mesh.onBeforeRender = function (renderer, ...more) {
    if (renderer.isWebGPURenderer) level.once('warning', () => console.warn('Daub: the level has no paint: a WebGPURenderer must be given to installSplat, as { renderer }.'));
    onBeforeRender.call(this, renderer, ...more);
  };
  level.undo.push(() => {
    delete Object.assign(material, hooks).splat;
    material.dispose();
    mesh.onBeforeRender = onBeforeRender;
  });
}

const vertexHead = `
attribute vec4 splatImageUvs;
attribute vec4 splatTilingUvs;
attribute vec2 splatFace;
uniform mat4 splatLevelFromObject;
uniform mat3 splatLevelFromNormal;
${glslVaryings}`;

const vertexBody = `
vSplatImageUvs = splatImageUvs;
vSplatTilingUvs = splatTilingUvs;
vSplatFace = splatFace;
#ifdef USE_INSTANCING
vSplatPosition = (splatLevelFromObject * instanceMatrix * vec4(position, 1.0)).xyz;
vSplatNormal = splatLevelFromNormal * transpose(inverse(mat3(instanceMatrix))) * normal;
#else
vSplatPosition = (splatLevelFromObject * vec4(position, 1.0)).xyz;
vSplatNormal = splatLevelFromNormal * normal;
#endif
`;

const unlitBody = `
SplatSurface splat = SplatSurface(diffuseColor.rgb, 1.0, 0.0, vec3(0.0, 0.0, 1.0), 1.0, 0.5, vec3(0.0));
diffuseColor.rgb = splatPainted(splat, ${splatVaryings}, splat.normal, vSplatPosition, gl_FrontFacing ? 1.0 : -1.0).albedo;
`;

const litBody = `
#ifdef DOUBLE_SIDED
float splatSide = faceDirection;
#else
float splatSide = 1.0;
#endif
SplatSurface splat = SplatSurface(diffuseColor.rgb, roughnessFactor, metalnessFactor, normal * splatSide, 1.0, 0.5, vec3(0.0));
#if SPLAT_COVERS_AO_MAP
splat.occlusion = mix(1.0, texture(aoMap, vAoMapUv).r, aoMapIntensity);
#endif
splat = splatPainted(splat, ${splatVaryings}, nonPerturbedNormal * splatSide, -vViewPosition, faceDirection);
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
