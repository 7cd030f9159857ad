#pragma once

#include "core/base/id.h"
#include "core/image/texture.h"

#include <array>

namespace daub {

using LayerId = Id<struct LayerTag>;

/// The coordinates that a layer's texture repeats through.
enum class Tiling {
    Auto,   ///< For each face: its UVs if they are fit for tiling, otherwise planar.
    Uv,     ///< TEXCOORD_0.
    Planar, ///< A projection onto the face, at one repeat a metre.
};
/// As scripts and projects spell them.
inline constexpr std::array tilingNames{"auto", "uv", "planar"};

/// A level has any number of layers, but one face shows at most this many.
inline constexpr std::size_t maxLayersPerFace = 8;

/// A material that can be painted anywhere on the level.
struct Layer {
    static constexpr double minScale = 0.001;
    static constexpr double maxScale = 1000;

    LayerId id;
    QString name;
    TexturePtr texture;  ///< With none, the layer is its flat colour.
    glm::dvec4 color{1}; ///< sRGB. It tints the texture, and its alpha fades the layer.
    double roughness = 0.8;
    double softness = 0; ///< From a crisp edge at half weight (0) to a fade over all weights (1).
    double scale = 1;    ///< 2 repeats the texture twice as often.
    Tiling tiling = Tiling::Auto;
    bool isHidden = false; ///< It is neither shown nor exported, and takes no paint.
    bool isLocked = false; ///< It takes no paint.

    bool operator==(const Layer&) const = default;
};

} // namespace daub
