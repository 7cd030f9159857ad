#pragma once

#include "core/paint/canvas/decal_relief.h"
#include "core/paint/canvas/face_map.h"
#include "core/paint/canvas/tiled_image.h"

#include <set>

namespace daub {

/// Paint reaches this many texels past a face's edge, so that filtering and the first mips show no rim.
inline constexpr double paintMargin = 8;

/// Calls `visit` for each tile in reach of one dab or decal. Throws if `texels` is more than the largest brush reaches
/// at the highest density, which only a loaded file can cause.
void forEachTileInReach(const Rect& texels, const std::function<void(TileIndex)>& visit);

/// The paint on one face. It is a value: a copy shares the pixels, and keeps them when the original changes.
struct Canvas {
    FaceMapPtr map;
    std::map<LayerId, Mask> masks;
    /// Decal pixels that belong to no Decal.
    DecalImage decalPixels;
    /// What is shown and exported: the decals over `decalPixels`.
    DecalImage decalLayer;
    // The relief of `decalPixels` and of `decalLayer`.
    DecalRelief reliefPixels;
    DecalRelief reliefLayer;
    /// How much of each layer's rule and path paint was erased by hand. Does not count towards maxLayersPerFace.
    std::map<LayerId, Mask> erasures;

    bool isBlank() const { return masks.empty() && erasures.empty() && decalPixels.isBlank() && decalLayer.isBlank(); }
    bool hasRoomFor(LayerId layer) const { return masks.size() < maxLayersPerFace || masks.contains(layer); }
    /// The layer's mask, or a blank one if the canvas has none.
    Mask mask(LayerId layer) const;
    /// Sets the layer's mask, or removes it if it leaves no paint on the face.
    void setMask(LayerId layer, Mask mask);
    // Like mask() and setMask(), for the layer's entry in `erasures`.
    Mask erasure(LayerId layer) const;
    void setErasure(LayerId layer, Mask erasure);
    /// Leaves the decal layer with nothing but the decal pixels.
    void wipeDecals()
    {
        decalLayer = decalPixels;
        reliefLayer = reliefPixels;
    }
    /// Frees the decal pixels and the decal layer, if they leave no paint on the face.
    void dropEmptyDecalImages();
};

/// Whether any texel of `area` that lies on the face is painted. What lies beside the face does not count.
template <class Pixel>
bool hasPaint(const FaceMap& map, const TiledImage<Pixel>& image, const Rect& area);
template <class Pixel>
bool hasPaint(const FaceMap& map, const TiledImage<Pixel>& image);

/// How two versions of a canvas differ in what they show.
struct CanvasChange {
    std::set<TileIndex> tiles;
    /// More than `tiles` changed: the canvas or a mask was added or removed, or a mask was filled.
    bool whole = false;
    /// The size of the pixels that only the earlier version holds.
    std::size_t bytesReplaced = 0;
};
CanvasChange compare(const Canvas& before, const Canvas& after);

} // namespace daub
