#pragma once

#include "core/export/options/export_targets.h"

#include <QString>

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

inline constexpr std::array largeFacesNames{"pages", "clamp"};
/// The names for ExportOptions::decalsAsMeshes, false first.
inline constexpr std::array decalChoiceNames{"own", "mesh"};
inline constexpr qint64 mebibyte = 1 << 20;

/// With an atlas, and neither a density nor a fit, the density is lowered as far as usualTextureBytes() needs.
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
    QString mapsFolder; ///< INCLUDE: an absolute folder for the layers' maps, which levels share. Empty for none.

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
    bool isForGodot() const { return engines.contains(Engine::Godot); }
    bool isForWeb() const
    {
        return std::ranges::any_of(engines, [](Engine engine) { return targetOf(engine).isWeb; });
    }
    bool hasLoader() const { return mode == ExportMode::Include && !engines.empty(); }
    /// Whether the records have version 3, whose masks and maps are only in finished arrays.
    bool hasOnlyArrays() const { return hasLoader() && atlas; }
    bool compressesMeshes() const { return hasOnlyArrays() && !isForGodot(); }
    /// Whether every target engine holds the new colours and maps in a block format.
    bool compressesTextures() const { return hasOnlyArrays() || (isForGodot() && !isForWeb()); }

    /// The longest side of a layer's maps. A BAKE samples them at their own size, unless the user says otherwise.
    int mapSideLimit() const
    {
        int side = mode == ExportMode::Bake ? INT_MAX : engines.empty() ? usualMapSide : 0;
        for (const Engine engine : engines)
            side = std::max(side, targetOf(engine).mapSide);
        return mapSide.value_or(side);
    }
    bool fitsByItself() const { return atlas && !texelsPerMetre && !fitBytes; }

    /// The default GPU memory budget for all textures of a map, the level's own included. Baked textures that an engine
    /// compresses get less, since the same memory would hold gigabytes of files.
    qint64 usualTextureBytes() const
    {
        return (mode == ExportMode::Bake && compressesTextures() ? 128 : 512) * mebibyte;
    }
};

} // namespace daub
