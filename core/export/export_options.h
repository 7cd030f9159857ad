#pragma once

#include "core/export/engine_loaders.h"

#include <set>

namespace daub {

/// What becomes of a face whose canvas is larger than the largest image.
enum class LargeFaces {
    Pages, ///< It is cut into pages at full density.
    Clamp, ///< It gets one image of the largest size, and is blurrier.
};

enum class ExportMode {
    Bake,    ///< Paint is blended into textures that any engine shows.
    Include, ///< Paint is written as masks beside the .glb, for a shader to blend.
};

struct ExportOptions {
    LargeFaces largeFaces = LargeFaces::Pages;
    /// An export whose new textures would take more GPU memory than this is refused.
    qint64 budgetBytes = qint64(8) << 30;
    ExportMode mode = ExportMode::Bake;
    bool atlas = false;       ///< BAKE: pages keep their true size, and share textures.
    bool jpeg = false;        ///< BAKE: for colour.
    std::set<Engine> loaders; ///< INCLUDE: written beside the .glb.
};

} // namespace daub
