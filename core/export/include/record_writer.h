#pragma once

#include "core/document/records/splat_record.h"
#include "core/export/engines/side_files.h"
#include "core/export/include/array_files.h"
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

    RecordWriter(GltfAsset& asset, const Level& level, const ExportPlan& plan, const ExportOptions& options,
                 const QString& glbPath);

    // `stem` begins the names of the files. The functions that make pixels are called by finish(), on any thread.

    /// Gives `record` these layers, whose masks are of `size`. Each map is written once, for all records.
    void addLayers(SplatRecord& record, const QString& stem, glm::ivec2 size, const std::vector<LayerPaint>& layers);
    /// `relief` gives one of the `planeCount` planes of the decals' relief.
    void addDecals(SplatRecord& record, const QString& stem, glm::ivec2 size, std::function<ColorBitmap()> colors,
                   int planeCount, const std::function<GrayBitmap(int plane)>& relief);
    /// Adds a copy of the level's material `base` that will hold `record`, and returns its index.
    int addMaterial(int base, std::size_t number, SplatRecord record);

    /// Makes the files on all cores, and puts the records into their materials.
    SideFiles finish(const Progress& progress);

private:
    QString ownPath(const QString& name) const { return m_ownFolder + '/' + name; }
    /// The path of a layer's map, without its suffix: `name` in the map's own folder, unless levels share their maps.
    QString mapPath(const QString& name, const QString& kind, const std::function<QByteArray()>& digest) const;
    /// Returns `path`.
    QString addFile(const QString& path, std::function<QByteArray()> encode);
    void addMapFiles(RecordLayer& entry, const Layer& layer, const QString& stem);
    QString addTexture(const TexturePtr& texture, const QString& stem);
    ArrayImage addImage(const QString& pathStem, ArrayImage image, ArrayContent content,
                        std::function<ColorBitmap()> pixels);
    RecordArray addMapArray(const QString& kind, const MapArrays::Array& array, ArrayContent content);
    RecordArray addMaskArray(const QString& name, glm::ivec2 size,
                             const std::vector<std::function<GrayBitmap()>>& masks);

    GltfAsset& m_asset;
    const Level& m_level;
    const Paint& m_paint;
    const ExportOptions& m_options;
    QDir m_folder; ///< The .glb's folder. All paths are relative to it.
    QString m_ownFolder;
    QString m_sharedFolder;            ///< Empty unless levels share their maps.
    SplatRecord m_common;              ///< What all records have alike.
    std::optional<MapArrays> m_arrays; ///< None unless an engine wants arrays.
    std::map<LayerId, PackedMaps> m_packed;
    /// Keyed by the bytes of a texture's file, or by its pointer if it has no file.
    std::map<std::pair<QByteArray, TexturePtr>, QString> m_texturePaths;
    std::vector<std::pair<QString, std::function<MadeFiles()>>> m_jobs; ///< Each with the path of its main file.
    std::map<int, SplatRecord> m_records;                               ///< By material.
};

// The two layouts. Each returns the material and the UVs of each of the plan's pages.

/// A version 1 record for each page.
std::vector<PageBinding> addPageRecords(RecordWriter& writer, const Level& level, const ExportPlan& plan);
/// A record for each look of the plan's atlas.
std::vector<PageBinding> addAtlasRecords(RecordWriter& writer, const ExportPlan& plan, const ExportOptions& options);

} // namespace daub
