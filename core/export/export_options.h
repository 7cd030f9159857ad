#pragma once

#include "core/export/engine_loaders.h"

#include <optional>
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

/// With an atlas, and neither a density nor a fit, the density is lowered as far as usualTextureBytes needs.
struct ExportOptions {
    LargeFaces largeFaces = LargeFaces::Pages;
    /// An export whose new textures would take more GPU memory than this is refused.
    qint64 budgetBytes = qint64(8) << 30;
    ExportMode mode = ExportMode::Bake;
    bool atlas = true;                    ///< Faces share their textures, and get pixels only where they need them.
    bool jpeg = false;                    ///< BAKE: for colour.
    std::set<Engine> loaders;             ///< INCLUDE: written beside the .glb.
    bool decalsAsMeshes = false;          ///< All of them, whatever each says.
    std::optional<double> texelsPerMetre; ///< In place of the project's.
    std::optional<qint64> fitBytes;       ///< The density is lowered until the new textures take no more than this.

    /// Godot does not read GPU instances, and would show only one of each mesh.
    bool keepsInstances() const { return !loaders.contains(Engine::Godot); }

    bool operator==(const ExportOptions&) const = default;

    bool fitsByItself() const { return atlas && !texelsPerMetre && !fitBytes; }
};

/// The GPU memory that the textures of a whole map keep to by default, the level's own included.
inline constexpr qint64 usualTextureBytes = qint64(512) << 20;

} // namespace daub
