// Blends all the layers and decals of one material, for the web. splat_shaders.js defines what this reads.

// What the vertex shader hands on.
struct SplatVaryings {
    vec4 imageUvs;  // In the masks, and in the decals.
    vec4 tilingUvs; // The mesh's own, and those that the planar ones come from.
    vec2 face;      // The face's automatic tiling, and its metres in one UV unit.
    vec3 position;  // In the level's own space, as is the normal.
    vec3 normal;
};

// Multisampling reads a little outside a triangle, which is not outside the painted area.
float splatInside(vec2 uv)
{
    vec2 inside = step(abs(uv - 0.5), 0.5 + fwidth(uv));
    return inside.x * inside.y;
}

// Blends the layers from "begin" up to "end".
void splatBlendLayers(inout SplatSurface surface, SplatVaryings at, SplatPoint here, int begin, int end)
{
    vec4 ofMasks = splatField(0);
    float painted = splatInside(at.imageUvs.xy);
    float maskMip = splatMip(at.imageUvs.xy * ofMasks.xy, ofMasks.z);
    for (int index = begin; index < end; index++) {
        int first = 3 + 12 * index;
        vec4 finish = splatField(first + 1);
        vec4 more = splatField(first + 2);
        vec4 style = splatField(first + 11);
        SplatLayer layer = SplatLayer(splatField(first) * vec4(1.0, 1.0, 1.0, painted), finish.x, finish.y, finish.z, finish.w,
                                      more.x, more.y, more.zw, splatField(first + 3), splatField(first + 4), style.w, splatField(first + 5),
                                      vec4(1.0), splatField(first + 8), splatField(first + 9), splatField(first + 10), style.xyz);
        // The rows of the planar matrix. Their w are the mask's slice, or -1, and then the layer's one weight.
        vec4 across = splatField(first + 6);
        vec4 down = splatField(first + 7);
        vec3 source = vec3(at.tilingUvs.zw, 1.0);
        SplatFace face = SplatFace(at.tilingUvs.xy, vec2(dot(across.xyz, source), dot(down.xyz, source)), at.face.x, at.face.y);
        splatBlendLayer(surface, layer, here, face, across.w < 0.0 ? down.w : splatMaskTexel(across.w, at.imageUvs.xy, maskMip).r);
    }
}

// "meshNormal" and "place" are in the space that the engine lights in. "facing" is 1 if the cross product of the steps to the
// next pixel and to the next row points to the mesh's front, and otherwise -1.
SplatSurface splatPainted(SplatSurface base, SplatVaryings at, vec3 meshNormal, vec3 place, float facing)
{
    SplatSurface result = base;
    vec3 levelDx = dFdx(at.position);
    vec3 levelDy = dFdy(at.position);
    vec3 levelNormal = dot(at.normal, at.normal) > 0.0 ? at.normal : cross(splatUnit(levelDx), splatUnit(levelDy)) * facing;
    SplatPoint here = SplatPoint(meshNormal, dFdx(place), dFdy(place), at.position, normalize(levelNormal), levelDx, levelDy);
    splatBlendLayers(result, at, here, 0, SPLAT_LAYERS_UNDER_DECALS);
    if (SPLAT_DECAL) {
        vec4 ofDecals = splatField(1);
        vec4 decalRect = splatField(2);
        vec2 inDecal = (at.imageUvs.zw - decalRect.xy) / decalRect.zw;
        float mip = splatMip(inDecal * ofDecals.xy, ofDecals.z);
        vec4 stamp = splatDecalTexel(0.0, inDecal, mip);
        float alpha = stamp.a * splatInside(at.imageUvs.xy) * splatInside(inDecal);
        splatBlendDecal(result, vec4(stamp.rgb * alpha, alpha));
        if (SPLAT_FLATTENS)
            splatFlatten(result, here, splatReliefTexel(4.0, inDecal, mip).r * alpha);
        if (SPLAT_RELIEF) {
            vec4 planes = vec4(splatReliefTexel(0.0, inDecal, mip).r, splatReliefTexel(1.0, inDecal, mip).r,
                               splatReliefTexel(2.0, inDecal, mip).r, splatReliefTexel(3.0, inDecal, mip).r);
            splatBlendDecalRelief(result, here, inDecal, planes, alpha);
        }
    }
    if (SPLAT_LAYERS_UNDER_DECALS < SPLAT_LAYERS)
        splatBlendLayers(result, at, here, SPLAT_LAYERS_UNDER_DECALS, SPLAT_LAYERS);
    return result;
}
