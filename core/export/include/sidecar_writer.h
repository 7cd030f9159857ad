#pragma once

#include "core/export/include/splat_record.h"
#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"
#include "core/material/packed_maps.h"

namespace daub {

/// The contents of files, by their paths relative to the .glb.
using SideFiles = std::map<QString, QByteArray>;

/// Names the sidecars as the records are made, and then encodes them on all cores.
class SidecarWriter {
public:
    /// Readers of record version 1 expect only PNG files.
    explicit SidecarWriter(int recordVersion) : m_isForAtlas(recordVersion != perFaceRecordVersion) {}

    /// An entry with the layer's properties and maps. Each map is written once, under the first `stem` that needs it.
    RecordLayer addLayer(const Layer& layer, const QString& stem);
    /// Returns `path`.
    QString add(const QString& path, std::function<QByteArray()> encode);

    void encode(SideFiles& files, const Progress& progress) const;

private:
    QString addTexture(const TexturePtr& texture, const QString& stem);

    bool m_isForAtlas;
    std::map<LayerId, PackedMaps> m_packed;
    /// By a texture's file, or if it has none, by itself.
    std::map<std::pair<QByteArray, TexturePtr>, QString> m_texturePaths;
    std::vector<std::pair<QString, std::function<QByteArray()>>> m_jobs;
};

/// Adds a copy of the level's material `base` that holds `record`.
int addRecordMaterial(GltfAsset& asset, const Level& level, int base, std::size_t number, const SplatRecord& record);

} // namespace daub
