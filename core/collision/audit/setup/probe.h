#pragma once

#include "core/base/geometry.h"
#include "core/base/id.h"
#include "core/collision/player/capsule.h"

#include <QString>

#include <array>
#include <limits>
#include <optional>

namespace daub {

enum class Expectation { None, Hit, Clear };
inline constexpr std::array expectationNames{"none", "hit", "clear"};

using ProbeId = Id<struct ProbeTag>;

/// A saved query against the voxels: a ray, or a swept capsule, from `origin` through `target`, in world space.
struct Probe {
    QString name;
    glm::dvec3 origin{0};
    glm::dvec3 target{0, -1, 0};
    std::optional<double> maxDistance;
    std::optional<Capsule> capsule;
    Expectation expectation = Expectation::None;
    ProbeId id = ProbeId::unique(); ///< Not saved.

    bool operator==(const Probe&) const = default;

    Ray ray() const { return {origin, unitOr(target - origin, {})}; }
    /// How far the probe goes, in metres. Without maxDistance, a capsule or a ray that expects to be clear stops at its
    /// target, and any other ray goes on for ever.
    double reach() const
    {
        return maxDistance.value_or(endsAtTarget() ? glm::distance(origin, target)
                                                   : std::numeric_limits<double>::infinity());
    }
    bool endsAtTarget() const { return capsule || expectation == Expectation::Clear; }
};

} // namespace daub
