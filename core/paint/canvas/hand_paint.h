#pragma once

#include "core/paint/canvas/canvas.h"

namespace daub {

/// The images of a canvas that were made by hand, without the face that they lie on.
struct HandPaint {
    glm::ivec2 size{0};
    std::map<LayerId, Mask> masks;
    std::map<LayerId, Mask> erasures;
    DecalImage decalPixels;
    DecalRelief reliefPixels;

    static HandPaint of(const Canvas& canvas);
    /// A canvas with these images, less those that leave no paint on its face. Its decals are not drawn.
    Canvas on(FaceMapPtr map) const;

    bool isBlank() const { return masks.empty() && erasures.empty() && decalPixels.isBlank(); }
    /// Whether one is an unchanged copy of the other.
    bool isSharedWith(const HandPaint& other) const;
    /// The tiles that any of the images stores.
    std::set<TileIndex> storedTiles() const;
    /// These images with only their backgrounds, at another size.
    HandPaint backgrounds(glm::ivec2 newSize) const;

    /// Calls `visit(own, theirs...)` with each image, and the same image of each of `others`. A layer that only some
    /// of them have is added to this one, and is blank in the others.
    template <class Visit, class... Others>
    void forEachImage(const Visit& visit, const Others&... others)
    {
        for (const auto list : {&HandPaint::masks, &HandPaint::erasures}) {
            (addLayersOf(others.*list, this->*list), ...);
            for (auto& [layer, mask] : this->*list)
                visit(mask, maskOrBlank(others.*list, layer)...);
        }
        visit(decalPixels, others.decalPixels...);
        for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
            visit(reliefPixels.planes[plane], others.reliefPixels.planes[plane]...);
    }

    static const Mask& maskOrBlank(const std::map<LayerId, Mask>& list, LayerId layer);
    static void addLayersOf(const std::map<LayerId, Mask>& from, std::map<LayerId, Mask>& to);
};

} // namespace daub
