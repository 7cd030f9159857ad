#pragma once

#include "core/level/surface.h"

#include <optional>
#include <set>

namespace daub {

/// The part of a level that shows. Rays pass through the rest.
struct Visibility {
    std::set<SurfaceId> hidden;
    std::optional<double> cutHeight; ///< Nothing shows above it.

    bool operator==(const Visibility&) const = default;

    bool shows(SurfaceId surface) const { return !hidden.contains(surface); }
    bool shows(SurfaceId surface, double height) const
    {
        return shows(surface) && (!cutHeight || height <= *cutHeight);
    }
};

} // namespace daub
