#pragma once

#include "core/level/level.h"

namespace daub {

/// The part of a level that takes paint. Hidden surfaces are ignored altogether; locked ones still block the brush.
/// Levels of detail that are not shown take paint too.
struct Scope {
    Visibility visibility;
    std::set<SurfaceId> locked;
    bool reachesCopies = false; ///< Paint and decals land on every copy of a mesh.

    bool operator==(const Scope&) const = default;

    bool takesPaint(SurfaceId surface) const
    {
        return !visibility.hidden.contains(surface) && !locked.contains(surface);
    }
};

/// Remaps `hidden` and `locked` from the surfaces of `before` to their counterparts in `after`. New helpers are hidden.
void carryOver(std::set<SurfaceId>& hidden, std::set<SurfaceId>& locked, const Level& before, const Level& after);

/// The surfaces of `after` that have the object name and primitive of one of `surfaces` in `before`. If several match,
/// the nearest counts.
std::set<SurfaceId> counterparts(const Level& before, const std::set<SurfaceId>& surfaces, const Level& after);

/// The helpers of `after` that have no counterpart in `before`.
std::set<SurfaceId> newHelpers(const Level& before, const Level& after);

/// All surfaces of the node that `surface` belongs to, and of its other levels of detail.
std::set<SurfaceId> objectOf(const Level& level, SurfaceId surface);

} // namespace daub
