#pragma once

#include "core/document/records/splat_record.h"
#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"
#include "core/material/packed_maps.h"

namespace daub {

/// The contents of files, by their paths relative to the .glb.
using SideFiles = std::map<QString, QByteArray>;

/// Adds the materials that hold records to an asset, and makes the images that the records name. The per-face and atlas
/// layouts both write through this.
class RecordWriter {
public:
    /// The images go into `folder`, beside the .glb.
    RecordWriter(GltfAsset& asset, const Level& level, QString folder, int recordVersion)
        : m_asset(asset), m_level(level), m_folder(std::move(folder)),
          m_isForAtlas(recordVersion != perFaceRecordVersion)
    {
    }

    // `stem` begins the names of the files. The functions that make pixels are called by encode(), on any thread.

    /// An entry with the layer's properties and maps. Each map is written once, under the first stem that needs it.
    RecordLayer addLayer(const Layer& layer, const QString& stem);
    /// Returns the mask's path.
    QString addMask(const QString& stem, std::function<GrayBitmap()> weights, const QString& title = {});
    /// `relief` gives one plane, and is null if the decals have no relief.
    void addDecals(SplatRecord& record, const QString& stem, std::function<ColorBitmap()> colors,
                   const std::function<GrayBitmap(int plane)>& relief);
    /// Adds a copy of the level's material `base` that holds `record`, and returns its index.
    int addMaterial(int base, std::size_t number, const SplatRecord& record);

    /// Encodes the images on all cores.
    SideFiles encode(const Progress& progress) const;

private:
    /// Returns the file's path.
    QString add(const QString& name, std::function<QByteArray()> encode);
    QString addTexture(const TexturePtr& texture, const QString& stem);

    GltfAsset& m_asset;
    const Level& m_level;
    QString m_folder;
    bool m_isForAtlas; ///< Readers of the per-face layout expect a PNG for every layer.
    std::map<LayerId, PackedMaps> m_packed;
    /// Keyed by the bytes of a texture's file, or by its pointer if it has no file.
    std::map<std::pair<QByteArray, TexturePtr>, QString> m_texturePaths;
    std::vector<std::pair<QString, std::function<QByteArray()>>> m_jobs;
};

// The two layouts. Each returns the material and the UVs of each of the plan's pages.

/// A version 1 record for each page.
std::vector<PageBinding> addPageRecords(RecordWriter& writer, const Level& level, const ExportPlan& plan);
/// A version 2 record for each look of the plan's atlas.
std::vector<PageBinding> addAtlasRecords(RecordWriter& writer, const ExportPlan& plan);

} // namespace daub
