#pragma once

#include "core/paint/canvas/canvas.h"
#include "core/paint/canvas/patch.h"
#include "core/paint/decal.h"
#include "core/paint/path.h"

namespace daub {

struct PaintSettings {
    static constexpr double minDensity = 1;
    static constexpr double maxDensity = 2048;
    static constexpr int smallestImageSide = 4;
    static constexpr int smallestPageSide = 64;
    static constexpr int largestImageSide = 4096;

    double texelsPerMetre = 256; ///< The density of new canvases.
    int minImageSide = 256;      ///< A smaller page is resampled up on export.
    int maxImageSide = 2048;     ///< A larger canvas is cut into pages.

    bool operator==(const PaintSettings&) const = default;
};

/// Remembers that a whole surface was filled with a layer, so that the fill covers what a reimport adds to it.
struct WholeFill {
    std::uint8_t weight = 0;
    bool isOfObject = false;   ///< It also covers new parts and levels of detail of the surface's object.
    bool isOfMaterial = false; ///< It also covers whatever else gets the surface's material.

    bool operator==(const WholeFill&) const = default;
};

using WholeFills = std::map<std::pair<SurfaceId, LayerId>, WholeFill>;

/// How a surface stands to the other copies of its mesh.
enum class CopyRole {
    Shared, ///< It was painted together with them, so a new copy gets its paint.
    Own,    ///< It is left out when they are painted together.
};

inline constexpr std::array copyRoleNames{"shared", "own"};

using CopyRoles = std::map<SurfaceId, CopyRole>;

/// All that has been painted on a level. A copy is a snapshot that another thread may read.
struct Paint {
    PaintSettings settings;
    std::vector<Layer> layers; ///< In the order that they blend, lowest first.
    std::vector<Decal> decals; ///< Lowest first.
    std::map<FaceId, Canvas> canvases;
    std::vector<Patch> orphans; ///< Paint whose surface was removed by a reimport.
    std::vector<Path> paths;    ///< Lowest first.
    WholeFills fills;
    CopyRoles copyRoles;

    const Layer* findLayer(LayerId id) const;
    bool shows(LayerId id) const { return findLayer(id) && !findLayer(id)->isHidden; }
    /// Whether rules or paths put the layer anywhere.
    bool derives(LayerId id) const;
    /// The topmost layer that shows at a point of `canvas`, or else the layer with the most weight there. Null if no
    /// layer has any weight there.
    const Layer* layerAt(const Canvas& canvas, glm::dvec3 point) const;
    /// The face's canvas, or a new, blank one. None if the face is too large for a canvas.
    std::optional<Canvas> canvasFor(const Level& level, FaceId face) const;
};

/// New values for parts of a Paint. Every operation returns a PaintEdit, and applying it gives its inverse.
struct PaintEdit {
    std::optional<PaintSettings> settings;
    std::optional<std::vector<Layer>> layers;
    std::optional<std::vector<Decal>> decals;
    std::map<FaceId, Canvas> canvases; ///< A blank canvas removes the face's canvas.
    std::optional<std::vector<Patch>> orphans;
    std::optional<std::vector<Path>> paths;
    std::optional<WholeFills> fills;
    std::optional<CopyRoles> copyRoles;

    bool isEmpty() const;
    /// Takes over the parts of `other` that this edit does not set.
    void fillFrom(PaintEdit other);
};

/// Applies `edit`, and leaves its inverse in it. If that fails, neither has changed.
void swapEdit(Paint& paint, PaintEdit& edit);
/// Applies `edit` and returns its inverse.
PaintEdit applyEdit(Paint& paint, PaintEdit edit);

/// Adds to `edit` the removal of the layer's erasures. Once the rules and paths that they were made in are gone, they
/// would only make holes in the next.
void dropErasures(const Paint& paint, LayerId layer, PaintEdit& edit);

/// `name`, with a number after it if one of `items` already has it.
template <class Item>
QString unusedName(const std::vector<Item>& items, const QString& name)
{
    QString candidate = name;
    for (int number = 2; std::ranges::count(items, candidate, &Item::name) > 0; ++number)
        candidate = name + ' ' + QString::number(number);
    return candidate;
}

} // namespace daub
