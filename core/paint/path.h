#pragma once

#include "core/material/layer.h"

namespace daub {

using PathId = Id<struct PathTag>;

struct PathPoint {
    glm::dvec3 position{};
    glm::dvec3 normal{0, 1, 0}; ///< The normal of the surface that the point was put on.
    double widthMetres = 1;

    bool operator==(const PathPoint&) const = default;
};

/// A smooth curve through some points that follows the ground. It paints a layer, or carries a ribbon.
struct Path {
    static constexpr double minWidthMetres = 0.01;
    static constexpr double maxWidthMetres = 32;
    static constexpr double maxLengthMetres = 5000;
    static constexpr std::size_t maxPoints = 1000;

    QString name;
    LayerId layer;     ///< The layer that the path paints, unless it has a ribbon.
    TexturePtr ribbon; ///< An image that repeats along the curve, with its x axis along the curve.
    std::vector<PathPoint> points;
    bool isClosed = false;
    double hardness = 1;   ///< The share of the width that is painted in full.
    double brokenEdge = 0; ///< How deeply noise eats into the edge.
    double opacity = 1;
    glm::dvec4 tint{1}; ///< Of the ribbon, in sRGB.
    PathId id;          ///< Assigned when the path is added or loaded. Not saved.

    bool operator==(const Path&) const = default;

    bool paints(LayerId other) const { return !ribbon && layer == other; }
    /// A path needs three points to form a loop, whatever `isClosed` says.
    bool formsLoop() const { return isClosed && points.size() > 2; }
    std::size_t legCount() const { return formsLoop() || points.empty() ? points.size() : points.size() - 1; }

    bool isWithinLimits() const
    {
        double metres = 0;
        for (std::size_t leg = 0; leg < legCount(); ++leg)
            metres += glm::distance(points[leg].position, points[(leg + 1) % points.size()].position);
        return points.size() <= maxPoints && metres <= maxLengthMetres;
    }
};

} // namespace daub
