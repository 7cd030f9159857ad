#pragma once

#include "core/export/include/splat_record.h"
#include "core/paint/decal_relief.h"
#include "core/paint/tiled_image.h"

#include <QDir>

#include <mutex>

namespace daub {

/// A record's images, all at one size.
struct RecordImages {
    struct LayerImages {
        Layer layer; ///< With its name and maps, and a tiling that is not Auto.
        Mask mask;
    };

    glm::ivec2 size{0};
    std::vector<LayerImages> layers;
    DecalImage decal;
    DecalRelief decalRelief;
    bool isAutomaticallyTriplanar = false;
    std::optional<glm::dmat3x2> planarUv;
};

/// Those of a version 2 record, which many faces share.
struct AtlasImages {
    struct LayerImages {
        Layer layer;
        GrayBitmap mask; ///< Empty if it has one weight all over.
        std::uint8_t weight = 0;
    };

    double texelsPerMetre = 0;
    std::vector<LayerImages> layers;
    ColorBitmap decal;
    std::vector<GrayBitmap> decalRelief;
};

/// The files beside an INCLUDE export. Any thread may use it.
class Sidecars {
public:
    /// They are looked for from the .glb's `folder`, and then from `otherFolder` and in it, if there is one.
    Sidecars(const QDir& folder, const QString& otherFolder);

    /// Those of the record's files that are nowhere. Throws if one leads out of the folders.
    QStringList missing(const SplatRecord& record) const;
    RecordImages read(const SplatRecord& record);
    /// Records that are alike share their images.
    std::shared_ptr<const AtlasImages> readAtlas(const SplatRecord& record);

private:
    /// Empty if there is no such file.
    QString find(const QString& path) const;
    void readMaps(const RecordLayer& entry, Layer& layer);
    /// The same pixels give the same pointer, and plain white gives none.
    TexturePtr tilingTexture(const QString& path, const QString& name);

    QDir m_folder;
    std::optional<QDir> m_otherFolder;
    std::mutex m_mutex;
    std::map<QString, TexturePtr> m_tilingTextures;
    std::map<QByteArray, TexturePtr> m_texturesByPixels; ///< By a hash, so that equal files become one texture.
    std::mutex m_atlasMutex;
    std::map<Json, std::shared_ptr<const AtlasImages>> m_atlases;
};

} // namespace daub
