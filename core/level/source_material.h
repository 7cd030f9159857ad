#pragma once

#include "core/image/mip_chain.h"

#include <QStringList>

namespace daub {

/// How a texture lies on a mesh, in UVs whose origin is the image's bottom left. They are scaled, then turned
/// anticlockwise, then offset.
struct MapLayout {
    int uvSet = 0;
    glm::dvec2 scale{1};
    double radians = 0;
    glm::dvec2 offset{0};
    Sampler sampler;

    bool operator==(const MapLayout&) const = default;
};

/// Which part of an image holds a map of one number.
enum class Channel { Usual, Red, Green, Blue, Alpha, Gray };

struct SourceMap {
    QString reference; ///< A path as the file has it, or the name of an image within the file.
    QString origin;    ///< The folder that the path starts from, if that is not the model's.
    MapLayout layout;
    Channel channel = Channel::Usual;
};

/// A material as OBJ, FBX, DAE or 3DS describes it, with a map for each number. Colours are linear, and a map takes the
/// place of its factor.
struct SourceMaterial {
    QString name;
    glm::dvec3 color{0.8};
    double opacity = 1;
    double roughness = 0.8;
    double metallic = 0;
    glm::dvec3 emission{0};
    double normalStrength = 1;
    bool isDoubleSided = false;
    bool isMadeUp = false; ///< The file does not describe it.

    std::optional<SourceMap> colorMap;
    std::optional<SourceMap> opacityMap;
    std::optional<SourceMap> roughnessMap;
    std::optional<SourceMap> glossMap; ///< The opposite of roughness.
    std::optional<SourceMap> metallicMap;
    std::optional<SourceMap> emissionMap;
    std::optional<SourceMap> occlusionMap;
    std::optional<SourceMap> normalMap;
    std::optional<SourceMap> bumpMap; ///< Heights, or as many exporters have it, normals.
    /// Those of a kind that glTF does not have, each with the kind's name for the user.
    std::vector<std::pair<QString, SourceMap>> otherMaps;
    /// The keywords of the numbers that are set and are not carried over.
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
