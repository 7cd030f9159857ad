#pragma once

#include "core/base/camera.h"
#include "core/base/json.h"
#include "core/paint/scope.h"

class QDir;

namespace daub {

/// How the lit view is lit. It is not exported.
struct LightSetup {
    static constexpr double mostStops = 4;
    static constexpr double mostStrength = 4;

    /// Towards the sun. If none, it stands where the sky or the level has it. A sky is turned to follow it.
    std::optional<glm::dvec3> sunDirection;
    double exposureStops = 0;
    double daylight = 1;  ///< Multiplies the sun and the sky.
    double lamps = 1;     ///< Multiplies the level's point and spot lights.
    QString skyPath;      ///< Absolute. The panorama that lights the level, if any.
    bool showsSky = true; ///< The panorama also stands behind the level.

    bool operator==(const LightSetup&) const = default;
};

/// The editor's view state that is saved with a project. It is no part of the history.
struct Outlook {
    Camera camera;
    std::set<SurfaceId> hidden;
    std::set<SurfaceId> locked;
    std::optional<double> cutHeight;
    bool isOnCollision = false; ///< The collision tools were active, and not the painting tools.
    LightSetup light;

    bool operator==(const Outlook&) const = default;

    /// Remaps `hidden` and `locked` from `before` to the level that replaces it. Either may be null.
    void carryOver(const Level* before, const Level* after);
};

/// `level` is null in a project that has none. `folder` holds the project.
Json outlookToJson(const Outlook& outlook, const Level* level, const QDir& folder);
Outlook outlookFromJson(const JsonField& field, const Level* level, const QDir& folder);

} // namespace daub
