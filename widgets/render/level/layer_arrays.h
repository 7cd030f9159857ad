#pragma once

#include "core/image/color.h"
#include "core/material/packed_maps.h"
#include "widgets/render/gl/gl_objects.h"

#include <map>

namespace daub {

/// The packed maps of all layers in two array textures, so that the number of samplers does not grow with the layers.
class LayerArrays {
public:
    /// A larger map is shown scaled down, since every slice of an array is as large as its largest.
    static constexpr int largestSide = 2048;

    /// Where a layer's colour, relief, finish and emission maps are in the arrays.
    struct Slices {
        glm::vec4 slices{-1}; ///< The slice of each map. Negative for a missing map.
        glm::vec4 shares{1};  ///< The fraction of the slice's side per repeat: small maps are tiled, not enlarged.
    };

    /// Uploads again if any layer's maps have changed.
    void update(const std::vector<Layer>& layers, int mostSide);

    Slices slicesOf(LayerId layer) const;
    GLuint colors() const { return m_colors.texture; }
    GLuint data() const { return m_data.texture; }

private:
    struct Array {
        GlTexture texture;
        std::vector<TexturePtr> images;
        /// A cache of the images at their shown size, so that a new layer does not decode all the others again.
        std::map<TexturePtr, ColorBitmap> cells;
        int side = 1;

        void hold(std::vector<TexturePtr> wanted, Encoding encoding, int mostSide);
        /// The side of one repeat of the image in its slice.
        int cellOf(const Texture& image) const;
        void makeCells();
        ColorBitmap sliceOf(const TexturePtr& image) const;
    };

    std::map<LayerId, std::pair<Layer, PackedMaps>> m_packed;
    Array m_colors;
    Array m_data;
};

} // namespace daub
