#pragma once

#include "core/level/surface.h"

#include <optional>
#include <set>

namespace daub {

/// Which level of detail is visible. Get one from Level::lod.
struct LodChoice {
    int index = 0;
    std::shared_ptr<const std::set<SurfaceId>> others; ///< The surfaces of the other levels. Null if there are none.

    bool operator==(const LodChoice&) const = default;
};

/// The part of a level that shows. Rays pass through the rest.
struct Visibility {
    std::set<SurfaceId> hidden;
    std::optional<double> cutHeight; ///< Everything above this height, in metres, is hidden.
    LodChoice lod;

    bool operator==(const Visibility&) const = default;
    bool showsAll() const { return hidden.empty() && !cutHeight && !lod.others; }
    bool shows(SurfaceId surface) const
    {
        return !hidden.contains(surface) && !(lod.others && lod.others->contains(surface));
    }
    bool shows(SurfaceId surface, double height) const
    {
        return shows(surface) && (!cutHeight || height <= *cutHeight);
    }
};

} // namespace daub
