#pragma once

#include "core/document/records/splat_record.h"

#include <QDir>

#include <mutex>

namespace daub {

/// The images that a record names, as their files have them.
struct RecordImages {
    struct LayerImages {
        Layer layer;     ///< With its name and maps.
        GrayBitmap mask; ///< Empty if the layer has the constant `weight` instead.
        std::uint8_t weight = 0;
    };

    double texelsPerMetre = 0;
    std::vector<LayerImages> layers;
    ColorBitmap decal;
    std::vector<GrayBitmap> decalRelief;
};

/// Reads the files beside an INCLUDE export. Thread-safe.
class Sidecars {
public:
    /// Files are looked for relative to the .glb's `folder`, then relative to `otherFolder`, then by bare name in it.
    Sidecars(const QDir& folder, const QString& otherFolder);

    /// The record's files that cannot be found. Throws if a path leads out of the folders, except to a shared map.
    QStringList missing(const SplatRecord& record) const;
    /// Atlas records that are alike share their images.
    std::shared_ptr<const RecordImages> read(const SplatRecord& record);

private:
    /// Empty if there is no such file.
    QString find(const QString& path) const;
    RecordImages readImages(const SplatRecord& record);
    /// The maps of a layer, from its own files or from the record's arrays.
    PackedMaps mapsOf(const SplatRecord& record, const RecordLayer& entry, const QString& name);
    /// Empty for a negative index.
    ColorBitmap sliceOf(const RecordArray& array, int index);
    /// Loads a layer's texture. Files with equal pixels give the same pointer, and plain white gives null.
    TexturePtr tilingTexture(const QString& path, const QString& name);

    QDir m_folder;
    std::optional<QDir> m_otherFolder;
    std::recursive_mutex m_mutex;
    std::map<QString, ColorBitmap> m_arrays;
    std::map<std::tuple<QStringList, LayerSlices, bool>, PackedMaps> m_unpacked;
    std::map<QString, TexturePtr> m_tilingTextures;
    std::map<QByteArray, TexturePtr> m_texturesByPixels; ///< By a hash, so that equal files become one texture.
    std::mutex m_atlasMutex;
    std::map<Json, std::shared_ptr<const RecordImages>> m_atlases;
};

} // namespace daub
