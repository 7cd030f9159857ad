const placesOfMeshes = new WeakMap();

/** Gives the mesh a node material for a WebGPURenderer, which itself may have fallen back to WebGL 2. */
async function showWithNodes(level, mesh, paint, place, renderer) {
  // Games that only use WebGL never load this.
  const tsl = await import('three/tsl');
  level.stopIfFreed();
  placesOfMeshes.set(mesh, place);
  swapMaterial(level, mesh, level.once(paint, () => nodeMaterialOf(tsl, renderer, mesh.material, paint)));
}

function nodeMaterialOf(tsl, renderer, base, paint) {
  const { diffuseColor, float, property, vec3, vec4 } = tsl;
  const material = base.isNodeMaterial ? base.clone() : renderer.library.fromMaterial(base.clone());
  const painted = blendNodeOf(tsl, renderer.backend.isWebGPUBackend, paint);
  const isLit = !base.isMeshBasicMaterial;
  const [normalAndRoughness, occlusionAndMetal] = [property('vec4', 'splatNormalAndRoughness'), property('vec2', 'splatOcclusionAndMetal')];
  const glow = property('vec3', 'splatGlow');
  // Paint does not cover occlusion that has UVs of its own, such as a lightmap's.
  const coversAoMap = base.aoMap?.channel === 0;
  if (isLit) {
    material.normalNode = normalAndRoughness.xyz;
    material.roughnessNode = normalAndRoughness.w;
    material.metalnessNode = occlusionAndMetal.y;
    material.emissiveNode = tsl.materialEmissive.add(glow);
    material.aoNode = occlusionAndMetal.x.mul(base.aoMap && !coversAoMap ? tsl.materialAO : 1);
  }

  // The blend comes after the base colour has all its factors, such as vertex colours.
  const { setupDiffuseColor } = material;
  material.setupDiffuseColor = function (builder) {
    setupDiffuseColor.call(this, builder);
    // A normal that is derived from the pixels' positions faces the camera, and any other is turned to it on a back face.
    const side = base.side === FrontSide ? float(1) : tsl.faceDirection;
    const meshNormal = builder.isFlatShading() ? tsl.normalViewGeometry.mul(side) : tsl.normalViewGeometry;
    const result = painted(
      builder.geometry.hasAttribute('normal') ? tsl.normalLocal : vec3(0),
      vec4(diffuseColor.rgb, coversAoMap ? tsl.materialAO : 1),
      isLit ? vec4(tsl.subBuild(tsl.materialNormal, 'NORMAL', 'vec3').mul(side), tsl.materialRoughness) : vec4(0, 0, 1, 1),
      isLit ? vec4(meshNormal, tsl.materialMetalness) : vec4(0, 0, 1, 0),
    ).toVar();
    diffuseColor.assign(vec4(result.element(0).xyz, diffuseColor.a));
    normalAndRoughness.assign(vec4(result.element(1).xyz.normalize().mul(side), result.element(1).w));
    glow.assign(result.element(3).xyz);
    occlusionAndMetal.assign(tsl.vec2(result.element(0).w, result.element(2).x));
  };
  material.customProgramCacheKey = () => material.uuid;
  material.splat = { layers: paint.layers, base };
  return material;
}

/** A function that makes the node which calls the blend. Its result is a matrix, since a node cannot return a structure of ours. */
function blendNodeOf(tsl, isWgsl, paint) {
  const { attribute, uniform, varying, vec4 } = tsl;
  const vectors = Array.from({ length: fieldsOf(paint).length / 4 }, () => new Vector4());
  const fields = tsl.uniformArray(vectors, 'vec4');
  const { update } = fields;
  fields.update = function (frame) {
    const values = fieldsOf(paint);
    vectors.forEach((vector, index) => vector.fromArray(values, 4 * index));
    update.call(this, frame);
  };
  // The array has a name only while a shader is being written.
  const source = tsl.code('');
  const { generate } = source;
  source.generate = function (builder) {
    this.code = (isWgsl ? wgslOf : glslOf)(paint, fields.build(builder));
    return generate.call(this, builder);
  };
  // The blend reads the textures by their names. Passing a value of each makes the renderer declare and bind them.
  const bound = Object.entries(paint.textures).map(([name, texture]) => tsl.texture(texture, tsl.vec2(0)).depth(0).level(0).setName(name))
    .reduce((sum, texel) => sum.add(texel), fields.element(0));

  const parameters = { vSplatImageUvs: 'vec4', vSplatTilingUvs: 'vec4', vSplatFace: 'vec2', vSplatPosition: 'vec3', vSplatNormal: 'vec3', place: 'vec3', facing: 'float',
    color: 'vec4', bumps: 'vec4', mesh: 'vec4', bound: 'vec4' };
  const call = `splatPainted(SplatSurface(color.rgb, bumps.w, mesh.w, bumps.xyz, color.a, 0.5, vec3(0.0)), ${splatVaryings}, mesh.xyz, place, facing)`;
  const columns = 'vec4(splat.albedo, splat.occlusion), vec4(splat.normal, splat.roughness), vec4(splat.metallic), vec4(splat.glow, 0.0)';
  const list = (declare) => Object.entries(parameters).map(declare).join(', ');
  const blend = isWgsl
    ? tsl.wgslFn(`fn splatNode(${list(([name, type]) => `${name}: ${type === 'float' ? 'f32' : `${type}f`}`)}) -> mat4x4f { let splat = ${call}; return mat4x4f(${columns}); }`, [source])
    : tsl.glslFn(`mat4 splatNode(${list(([name, type]) => `${type} ${name}`)}) { SplatSurface splat = ${call}; return mat4(${columns}); }`, [source]);

  const ofMesh = (start, key) => uniform(start).onObjectUpdate(({ object }) => placesOfMeshes.get(object)?.[key]);
  return (normal, ...surface) => blend(
    varying(attribute('splatImageUvs', 'vec4')).setInterpolation(isWgsl ? 'perspective' : 'smooth', 'centroid'),
    attribute('splatTilingUvs', 'vec4'),
    attribute('splatFace', 'vec2'),
    varying(ofMesh(new Matrix4(), 'levelFromObject').mul(vec4(tsl.positionLocal, 1)).xyz),
    varying(ofMesh(new Matrix3(), 'levelFromNormal').mul(normal)),
    tsl.positionView,
    // Rows run down the screen in WebGPU, and up in WebGL.
    tsl.faceDirection.mul(isWgsl ? -1 : 1),
    ...surface,
    bound,
  );
}
