#pragma once

#include "core/document/records/splat_record.h"
#include "core/export/engines/side_files.h"
#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"
#include "core/material/packed_maps.h"

namespace daub {

/// Adds the materials that hold records to an asset, and makes the images that the records name. The per-face and atlas
/// layouts both write through this.
class RecordWriter {
public:
    /// A layer of a record, with its weights: one for all places, or a mask.
    struct LayerPaint {
        LayerId layer;
        std::optional<std::uint8_t> weight;
        std::function<GrayBitmap()> mask;
    };

    /// The images go into `folder`, beside the .glb.
    RecordWriter(GltfAsset& asset, const Level& level, const ExportPlan& plan, const ExportOptions& options,
                 QString folder);

    // `stem` begins the names of the files. The functions that make pixels are called by encode(), on any thread.

    /// Gives `record` these layers, whose masks are of `size`. Each map is written once, for all records.
    void addLayers(SplatRecord& record, const QString& stem, glm::ivec2 size, const std::vector<LayerPaint>& layers);
    /// `relief` gives one plane, and is null if the decals have no relief.
    void addDecals(SplatRecord& record, const QString& stem, glm::ivec2 size, std::function<ColorBitmap()> colors,
                   const std::function<GrayBitmap(int plane)>& relief);
    /// Adds a copy of the level's material `base` that holds `record`, and returns its index.
    int addMaterial(int base, std::size_t number, SplatRecord record);

    /// Encodes the images on all cores.
    SideFiles encode(const Progress& progress) const;

private:
    /// Returns the file's path.
    QString add(const QString& name, std::function<QByteArray()> encode);
    void addMapFiles(RecordLayer& entry, const Layer& layer, const QString& stem);
    QString addTexture(const TexturePtr& texture, const QString& stem);
    ArrayImage addMapArray(const QString& name, const MapArrays::Array& array);
    ArrayImage addMaskArray(const QString& name, glm::ivec2 size,
                            const std::vector<std::function<GrayBitmap()>>& masks);

    GltfAsset& m_asset;
    const Level& m_level;
    QString m_folder;
    const Paint& m_paint;
    int m_version;
    std::optional<MapArrays> m_arrays; ///< None unless an engine wants arrays.
    ArrayImage m_colorArray;
    ArrayImage m_dataArray;
    std::map<LayerId, PackedMaps> m_packed;
    /// Keyed by the bytes of a texture's file, or by its pointer if it has no file.
    std::map<std::pair<QByteArray, TexturePtr>, QString> m_texturePaths;
    std::vector<std::pair<QString, std::function<QByteArray()>>> m_jobs;
};

// The two layouts. Each returns the material and the UVs of each of the plan's pages.

/// A version 1 record for each page.
std::vector<PageBinding> addPageRecords(RecordWriter& writer, const Level& level, const ExportPlan& plan);
/// A record for each look of the plan's atlas.
std::vector<PageBinding> addAtlasRecords(RecordWriter& writer, const ExportPlan& plan);

} // namespace daub
