#pragma once

#include "core/base/camera.h"
#include "core/base/json.h"
#include "core/paint/scope.h"

namespace daub {

/// How a project was being looked at when it was saved. Only the editor heeds it, and it is no part of the history.
struct Outlook {
    Camera camera;
    std::set<SurfaceId> hidden;
    std::set<SurfaceId> locked;
    std::optional<double> cutHeight;
    bool isOnCollision = false; ///< The tools for collision were out, and not those for painting.

    bool operator==(const Outlook&) const = default;

    /// Names the same objects in a level that takes the place of `before`. Either may be null.
    void carryOver(const Level* before, const Level* after);
};

/// `level` is null in a project that has none.
Json outlookToJson(const Outlook& outlook, const Level* level);
Outlook outlookFromJson(const JsonField& field, const Level* level);

} // namespace daub
