#pragma once

#include "core/image/image_grid.h"
#include "core/material/packed_maps.h"

namespace daub {

/// Where one layer's maps lie in the two arrays that a game gets. A slice that the layer does not need is -1.
struct LayerSlices {
    /// In the colour array: sRGB. Alpha is the height if the layer has heights and no `extra`, and else the opacity.
    int color = -1;
    /// In the data array: roughness, the normal's y, occlusion and the normal's x. GPU formats keep alpha best.
    int surface = -1;
    /// In the data array: metal in red, and the height in alpha.
    int extra = -1;
    /// In the colour array: sRGB.
    int emission = -1;

    auto operator<=>(const LayerSlices&) const = default;
};

/// The maps of a level's layers, packed as a game gets them: two images for a usual texture set, in two arrays.
class MapArrays {
public:
    struct Slice {
        QByteArray digest; ///< Slices with the same digest have the same pixels.
        std::function<ColorBitmap(int side)> make;
    };

    /// The slices of one array. They are square, and all of one size.
    struct Array {
        int side = 4;
        std::vector<Slice> slices;

        ImageGrid grid() const { return ImageGrid::holding(int(slices.size()), glm::ivec2(side)); }
        ColorBitmap pixels() const;
        QByteArray digest() const;
    };

    /// Layers with the same maps share their slices. The order of `layers` does not matter, so that levels with the
    /// same maps get the same arrays. No pixels are made yet.
    explicit MapArrays(const std::vector<Layer>& layers);

    LayerSlices slicesOf(LayerId layer) const { return m_slices.at(layer); }
    const Array& colors() const { return m_colors; }
    const Array& data() const { return m_data; }

private:
    LayerSlices add(const Layer& layer, const QByteArray& digest);

    std::map<LayerId, LayerSlices> m_slices;
    Array m_colors;
    Array m_data;
};

/// The maps that a layer's slices were made from. A slice that it lacks is an empty bitmap.
PackedMaps unpackSlices(ColorBitmap color, const ColorBitmap& surface, const ColorBitmap& extra, bool hasHeights);

} // namespace daub
