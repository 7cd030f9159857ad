#pragma once

#include "core/base/geometry.h"
#include "core/base/json.h"
#include "core/material/layer.h"

#include <map>

namespace daub {

// The `poi_splat` records that an INCLUDE export keeps in its materials' extras. docs/records.md describes them.

inline constexpr const char* splatKey = "poi_splat";
inline constexpr int perFaceRecordVersion = 1;
inline constexpr int atlasRecordVersion = 2;

struct RecordLayer {
    /// Relative to the .glb. An empty one means no file.
    QString texture;
    QString mask;
    Layer material;                       ///< With the properties that records hold.
    std::optional<glm::dmat3x2> planarUv; ///< Tiling coordinates from (mask u, mask v, 1).
    bool isTriplanar = false;
    bool isAutomatic = false; ///< It is triplanar because automatic tiling chose that.
    QString reliefTexture;
    QString finishTexture;
    QStringList maps;                   ///< Which channels of those two hold a map.
    std::optional<std::uint8_t> weight; ///< Version 2: in place of a mask.
};

struct SplatRecord {
    int version = perFaceRecordVersion;
    std::size_t face = 0;
    std::string maskUv = "TEXCOORD_2";
    std::vector<RecordLayer> layers; ///< In the order that they blend.
    QString decal;
    Box2 decalRect{{0, 0}, {1, 1}};
    QStringList decalRelief; ///< None, or one for each plane.

    // Version 2 only.
    std::string planarUv;
    std::string tilingUv;
    std::string decalUv;
    double texelsPerMetre = 256;

    /// All the files that it names.
    QStringList files() const;
};

/// Leaves out the optional fields that have their default.
Json recordToJson(const SplatRecord& record);
/// Throws if it is malformed, or of a version that is not known.
SplatRecord recordFromJson(const JsonField& field);

/// None where the extras are the user's own, of whatever shape.
std::vector<JsonField> recordsOf(const JsonField& material);

/// The records that are meant for each of `materials`, by its index. PoiBuilder copies all records of a mesh onto every
/// material of it, and names the one that a record is meant for "Splat_" and its face.
std::map<int, std::vector<JsonField>> ownRecordsOf(const JsonField& materials);

/// The files that the records of a .glb on disk name. None if it is missing or cannot be read.
QStringList filesNamedBy(const QString& glbPath);

} // namespace daub
