#pragma once

#include "core/base/json.h"
#include "core/export/export_plan.h"

namespace daub {

struct GltfAsset;

/// Gives a vertex its coordinates in one UV set.
struct UvMapping {
    glm::dmat4x2 fromObject{0};
    glm::dmat2 fromFirstUvs{0}; ///< Applied to the mesh's first UVs, and added to the result of `fromObject`.
    std::optional<Box2> bounds;

    /// Maps the page's texels onto the rectangle `uvs` of an image.
    static UvMapping ofPage(const ExportPage& page, const Box2& uvs = {{0, 0}, {1, 1}});
};

/// How a page's triangles show its paint.
struct PageBinding {
    enum class Tangents { Kept, AlongFirstUvs, Dropped };

    int material = 0;
    std::map<int, UvMapping> uvSets;
    bool dropsColors = false; ///< COLOR_0 is part of the image, or hidden by it.
    Tangents tangents = Tangents::Kept;
};

/// A copy of one of the level's materials for painted faces, with `suffix` in its name.
Json copyOfMaterial(const Level& level, int material, const QString& suffix);

/// Godot drops the surfaces of a mesh beyond this many.
inline constexpr std::size_t maxPrimitivesPerMesh = 256;

/// Gives each painted node in `asset`, a copy of the level's, a mesh of its own or of its copies, in which the pages
/// have their own triangles. `bindings` has one entry for each page. Pages of one surface that share a material share a
/// primitive.
void writePaintedMeshes(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                        const std::vector<PageBinding>& bindings);

} // namespace daub
