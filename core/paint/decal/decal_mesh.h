#pragma once

#include "core/gltf/material.h"
#include "core/gltf/mesh.h"
#include "core/paint/decal.h"

#include <map>

namespace daub {

// A decal as a mesh of its own is sharp at any size, costs no texels, and needs no loader.

/// The triangles of one surface, clipped to a decal. Their UVs span the decal's image.
struct DecalMesh {
    SurfaceId surface;
    Mesh mesh;             ///< In world axes, relative to the decal's position. Not yet lifted off the surface.
    glm::dvec3 outwards{}; ///< The way to lift it.
};

std::vector<DecalMesh> decalMeshes(const Level& level, const Decal& decal);

/// How far each decal's meshes are lifted along its normal, to avoid z-fighting with the level and with lower decals.
std::vector<double> decalLifts(const std::vector<Decal>& decals);

/// A cache of the alpha-blended materials of mesh decals. Decals that look alike share one.
class DecalMaterials {
public:
    /// The reference is valid for as long as the cache lives. The material's textures have PNG or JPEG bytes.
    const Material& of(const Decal& decal, const Material& under);

private:
    TexturePtr imageOf(const TexturePtr& image);
    TexturePtr normalsOf(const DecalFinish& finish);

    std::map<std::tuple<std::array<TexturePtr, 3>, std::array<float, 8>, bool>, Material> m_materials;
    std::map<TexturePtr, TexturePtr> m_images;
    std::map<std::pair<TexturePtr, NormalFormat>, TexturePtr> m_normals;
};

} // namespace daub
