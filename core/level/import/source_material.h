#pragma once

#include "core/image/mip_chain.h"

#include <QStringList>

namespace daub {

/// How a texture lies on a mesh, in UVs whose origin is the image's bottom left. The UVs are scaled, then rotated
/// anticlockwise, then offset.
struct MapLayout {
    int uvSet = 0;
    glm::dvec2 scale{1};
    double radians = 0;
    glm::dvec2 offset{0};
    Sampler sampler;

    bool operator==(const MapLayout&) const = default;
};

/// The channel of an image that holds a single-channel map.
enum class Channel { Usual, Red, Green, Blue, Alpha, Gray };

struct SourceMap {
    QString reference; ///< A path as the file has it, or the name of an image within the file.
    QString origin;    ///< The folder that the path starts from, if that is not the model's.
    MapLayout layout;
    Channel channel = Channel::Usual;
};

/// A material as OBJ, FBX, DAE or 3DS describes it, with a separate map for each property. Colours are linear, and a
/// map replaces its factor.
struct SourceMaterial {
    QString name;
    glm::dvec3 color{0.8};
    double opacity = 1;
    double roughness = 0.8;
    double metallic = 0;
    glm::dvec3 emission{0};
    double normalStrength = 1;
    bool isDoubleSided = false;
    bool isMadeUp = false; ///< A placeholder for a material that the file does not describe.

    std::optional<SourceMap> colorMap;
    std::optional<SourceMap> opacityMap;
    std::optional<SourceMap> roughnessMap;
    std::optional<SourceMap> glossMap; ///< The opposite of roughness.
    std::optional<SourceMap> metallicMap;
    std::optional<SourceMap> emissionMap;
    std::optional<SourceMap> occlusionMap;
    std::optional<SourceMap> normalMap;
    std::optional<SourceMap> bumpMap; ///< A height map, though many exporters put a normal map here.
    /// Maps of kinds that glTF does not have, each with the kind's name for the user.
    std::vector<std::pair<QString, SourceMap>> otherMaps;
    /// The keywords of settings that the file has and that glTF cannot hold.
    QStringList otherValues;

    /// How many UV sets a mesh must have for all the maps.
    int uvSetsRead() const
    {
        int count = 0;
        for (const auto* map : {&colorMap, &opacityMap, &roughnessMap, &glossMap, &metallicMap, &emissionMap,
                                &occlusionMap, &normalMap, &bumpMap})
            count = std::max(count, *map ? (*map)->layout.uvSet + 1 : 0);
        return count;
    }
};

} // namespace daub
