#pragma once

#include "core/base/json.h"
#include "core/export/export_plan.h"

namespace daub {

struct GltfAsset;

/// How a page's triangles show its images.
struct PageBinding {
    int material = 0;
    Box2 uvs{{0, 0}, {1, 1}};    ///< Where the page's texels lie in its images.
    int uvSet = 0;               ///< The set that gets those coordinates.
    bool dropsColors = false;    ///< COLOR_0 is part of the image.
    bool hasOwnTangents = false; ///< Its normal maps are in the frame of those coordinates.
};

/// A copy of one of the level's materials for painted faces, with `suffix` in its name.
Json copyOfMaterial(const Level& level, int material, const QString& suffix);

/// Godot drops the surfaces of a mesh beyond this many.
inline constexpr std::size_t maxPrimitivesPerMesh = 256;

/// Gives each painted node in `asset`, a copy of the level's, a mesh of its own, in which the pages have their own
/// triangles. `bindings` has one entry for each page. Pages of one surface that share a material share a primitive.
void writePaintedMeshes(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                        const std::vector<PageBinding>& bindings);

} // namespace daub
