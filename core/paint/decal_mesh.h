#pragma once

#include "core/gltf/material.h"
#include "core/gltf/mesh.h"
#include "core/paint/decal.h"

#include <map>

namespace daub {

// A decal as a mesh of its own is sharp at any size, costs no texels, and needs no loader.

/// The triangles of one surface, clipped to a decal. Their UVs span its image.
struct DecalMesh {
    SurfaceId surface;
    Mesh mesh; ///< In the world's axes, from the decal's position. It lies on the surface, and has yet to be lifted.
};

std::vector<DecalMesh> decalMeshes(const Level& level, const Decal& decal);

/// How far each decal's meshes are lifted along its normal, so that they flicker neither with the level nor with the
/// decals under them.
std::vector<double> decalLifts(const std::vector<Decal>& decals);

/// Makes the ordinary, blended material of each look once.
class DecalMaterials {
public:
    /// It stays where it is for as long as this lives, and its textures have PNG or JPEG bytes.
    const Material& of(const Decal& decal, const Material& under);

private:
    TexturePtr imageOf(const TexturePtr& image);
    TexturePtr normalsOf(const DecalFinish& finish);

    std::map<std::tuple<TexturePtr, TexturePtr, std::array<float, 5>, bool>, Material> m_materials;
    std::map<TexturePtr, TexturePtr> m_images;
    std::map<std::pair<TexturePtr, NormalFormat>, TexturePtr> m_normals;
};

} // namespace daub
