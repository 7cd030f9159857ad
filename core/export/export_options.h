#pragma once

#include "core/export/engines/export_targets.h"

#include <algorithm>
#include <climits>
#include <optional>
#include <set>

namespace daub {

/// What becomes of a face whose canvas is larger than the largest image.
enum class LargeFaces {
    Pages, ///< The face is cut into pages at full density.
    Clamp, ///< The face gets one image of the largest size, and is blurrier.
};

/// With an atlas, and neither a density nor a fit, the density is lowered as far as usualTextureBytes needs.
struct ExportOptions {
    LargeFaces largeFaces = LargeFaces::Pages;
    /// An export whose new textures would take more GPU memory than this is refused.
    qint64 budgetBytes = qint64(8) << 30;
    ExportMode mode = ExportMode::Bake;
    bool atlas = true;                    ///< Faces share their textures, and get pixels only where they need them.
    bool jpeg = false;                    ///< BAKE: write colour textures as JPEG.
    std::set<Engine> engines;             ///< The target engines. Empty means any engine.
    bool decalsAsMeshes = false;          ///< Exports every decal as a mesh, whatever its own setting.
    std::optional<double> texelsPerMetre; ///< Overrides the project's density.
    std::optional<qint64> fitBytes;       ///< The density is lowered until the new textures take no more than this.
    std::optional<int> mapSide;           ///< Larger maps of layers are halved until they are no longer than this.

    /// The default options for `engines`. Engines with a loader get masks, which are far smaller than baked textures.
    static ExportOptions usualFor(const std::set<Engine>& engines)
    {
        return {.mode = engines.empty() ? ExportMode::Bake : ExportMode::Include, .engines = engines};
    }

    bool operator==(const ExportOptions&) const = default;

    bool keepsInstances() const
    {
        return std::ranges::all_of(engines, [](Engine engine) { return targetOf(engine).readsInstances; });
    }
    bool needsArrays() const { return std::ranges::any_of(engines, importsArrays); }
    bool needsOnlyArrays() const { return needsArrays() && std::ranges::all_of(engines, importsArrays); }
    /// The longest side of a layer's maps. A BAKE samples them at their own size, unless the user says otherwise.
    int mapSideLimit() const
    {
        int side = mode == ExportMode::Bake ? INT_MAX : engines.empty() ? usualMapSide : 0;
        for (const Engine engine : engines)
            side = std::max(side, targetOf(engine).mapSide);
        return mapSide.value_or(side);
    }
    bool fitsByItself() const { return atlas && !texelsPerMetre && !fitBytes; }

private:
    static bool importsArrays(Engine engine) { return targetOf(engine).importsArrays; }
};

/// The default GPU memory budget for all textures of a map, the level's own included.
inline constexpr qint64 usualTextureBytes = qint64(512) << 20;

} // namespace daub
