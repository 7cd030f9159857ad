#pragma once

#include "core/gltf/asset.h"
#include "core/level/import/source_material.h"

#include <map>

namespace daub {

/// Adds the materials of another format to a glTF, with their images.
class MaterialConverter {
public:
    /// Loads a map's image, or throws an Error that names it.
    using ImageLoader = std::function<TexturePtr(const SourceMap&)>;

    MaterialConverter(GltfAsset& asset, ImageLoader load, Warnings& warnings);

    /// Adds a material for meshes that have `uvSetCount` UV sets, and returns its index.
    int add(const SourceMaterial& source, int uvSetCount);
    /// Warns of whatever could not be converted. Call it once all materials have been added.
    void warnOfLosses() const;

private:
    /// A map whose image has been read.
    struct Map {
        TexturePtr image;
        MapLayout layout;
        Channel channel = Channel::Usual;
    };

    std::optional<Map> read(const std::optional<SourceMap>& source);
    /// A texture reference for a material.
    Json reference(const TexturePtr& image, const MapLayout& layout);
    /// The image that `pack` makes of two maps, cached for each pair.
    TexturePtr packed(const char* kind, const std::optional<Map>& first, const std::optional<Map>& second,
                      const std::function<ColorBitmap()>& pack);

    void addColor(Json& material);
    void addFinish(Json& material);
    void addNormals(Json& material);
    void addEmission(Json& material);
    void noteLoss(const QString& sentence) { m_losses[sentence] << m_source->name; }

    GltfAsset& m_asset;
    ImageLoader m_load;
    Warnings& m_warnings;
    const SourceMaterial* m_source = nullptr; ///< The material that is being added.
    int m_uvSetCount = 0;

    std::map<std::pair<QString, QString>, TexturePtr> m_images; ///< By reference and origin. Null if loading failed.
    std::map<std::tuple<std::string, TexturePtr, Channel, TexturePtr, Channel>, TexturePtr> m_packed;
    std::map<std::tuple<TexturePtr, Wrap, Wrap>, int> m_textures;
    std::map<QString, QStringList> m_losses; ///< Each warning, with a placeholder for names, and its materials.
};

} // namespace daub
