#pragma once

#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"

namespace daub {

/// Adds layers to an asset as ordinary tiling materials, each once for each base material.
class PlainMaterials {
public:
    PlainMaterials(GltfAsset& asset, const Level& level, const Paint& paint)
        : m_asset(asset), m_level(level), m_paint(paint)
    {
    }

    /// `page.plain` must be set.
    PageBinding bindingOf(const ExportPage& page);

private:
    int addMaterial(int base, const Layer& layer);
    /// The indices of the layer's textures, by their JSON pointer in a material.
    const std::map<std::string, int>& texturesOf(const Layer& layer);

    GltfAsset& m_asset;
    const Level& m_level;
    const Paint& m_paint;
    /// Pages of one material are merged, so pages that treat tangents differently get different materials.
    std::map<std::tuple<int, LayerId, PageBinding::Tangents>, int> m_materials;
    std::map<LayerId, std::map<std::string, int>> m_textures;
};

} // namespace daub
