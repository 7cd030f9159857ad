#pragma once

#include "core/base/geometry.h"
#include "core/base/json.h"
#include "core/material/layer.h"
#include "core/material/map_arrays.h"

#include <map>

namespace daub {

// The `poi_splat` records that an INCLUDE export keeps in its materials' extras. docs/records.md describes them.

inline constexpr const char* splatKey = "poi_splat";
inline constexpr int perFaceRecordVersion = 1;
inline constexpr int atlasRecordVersion = 2;
/// An atlas whose masks and maps are only in arrays.
inline constexpr int arrayRecordVersion = 3;

/// An image that holds slices of a texture array.
struct ArrayImage {
    QString path;
    ImageGrid grid;
    QByteArray digest; ///< It changes whenever the pixels do.
    // For the web: the same slices in KTX2 files.
    QString bcPath;
    QString astcPath;
};

/// The slices of an array run on from one image to the next. Empty if a record has no such array.
using RecordArray = std::vector<ArrayImage>;

struct RecordLayer {
    /// Paths are relative to the .glb. An empty path means no file.
    QString texture;
    QString mask;
    Layer material;                       ///< Only the properties that records hold are set.
    std::optional<glm::dmat3x2> planarUv; ///< Maps (mask u, mask v, 1) to tiling coordinates.
    bool isTriplanar = false;
    bool isAutomatic = false; ///< The layer is triplanar because automatic tiling chose that.
    QString reliefTexture;
    QString finishTexture;
    QStringList maps;                   ///< Which maps the relief and finish textures hold.
    std::optional<std::uint8_t> weight; ///< In an atlas: a constant weight in place of a mask.
    LayerSlices slices;                 ///< In the record's arrays.
    int maskSlice = -1;
    QString emissionTexture;
};

struct SplatRecord {
    int version = perFaceRecordVersion;
    std::size_t face = 0;
    std::string maskUv = "TEXCOORD_2";
    std::vector<RecordLayer> layers; ///< In the order that they blend.
    QString decal;
    Box2 decalRect{{0, 0}, {1, 1}};
    QStringList decalRelief;    ///< A path for each plane of DecalRelief, or empty.
    bool decalsFlatten = false; ///< The relief has its plane of flatness.

    // Version 3 has these in place of the files of the layers and of the decals' relief. The others may have both.
    RecordArray colorArray;
    RecordArray dataArray;
    RecordArray maskArray;
    RecordArray reliefArray;
    RecordArray decalArray; ///< The image of `decal` again, with its KTX2 files.

    QString underfoot; ///< The file that says which layer lies where. Empty if there is none.
    QByteArray underfootDigest;

    // Only in an atlas.
    std::string planarUv;
    std::string tilingUv;
    std::string decalUv;
    std::string pieceUv; ///< Empty unless the map is for Godot.
    double texelsPerMetre = 256;

    bool isAtlas() const { return version != perFaceRecordVersion; }
    std::array<RecordArray*, 5> arrays() { return {&colorArray, &dataArray, &maskArray, &reliefArray, &decalArray}; }
    /// The images that hold the paint.
    QStringList images() const;
    /// The images, and the files that only games read.
    QStringList files() const;
};

/// The name of a layer's map in a folder that levels share. `kind` is "color", "data" or "map".
inline QString sharedMapName(const QString& kind, const QByteArray& digest)
{
    return "daub_" + kind + '_' + digest;
}

/// Whether `path` leads to an image that is named by sharedMapName.
bool isSharedMap(const QString& path);

/// Leaves out the optional fields that have their default.
Json recordToJson(const SplatRecord& record);
/// Throws if the record is malformed, or of an unknown version.
SplatRecord recordFromJson(const JsonField& field);

/// The records in a material's extras. Empty if the extras are the user's own, whatever their shape.
std::vector<JsonField> recordsOf(const JsonField& material);

/// The records that belong to each of `materials`, by material index. PoiBuilder copies all records of a mesh onto each
/// of its materials, and names the material that owns a record "Splat_" plus the record's face.
std::map<int, std::vector<JsonField>> ownRecordsOf(const JsonField& materials);

/// The files that a .glb names, relative to it.
struct NamedFiles {
    QStringList ofRecords;
    QStringList images;
};

/// None if the file is missing or cannot be read.
NamedFiles filesNamedBy(const QString& glbPath);

} // namespace daub
