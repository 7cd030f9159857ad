#pragma once

#include "core/base/camera.h"
#include "core/base/json.h"
#include "core/paint/scope.h"

namespace daub {

/// The editor's view state that is saved with a project. It is no part of the history.
struct Outlook {
    Camera camera;
    std::set<SurfaceId> hidden;
    std::set<SurfaceId> locked;
    std::optional<double> cutHeight;
    bool isOnCollision = false; ///< The collision tools were active, and not the painting tools.

    bool operator==(const Outlook&) const = default;

    /// Remaps `hidden` and `locked` from `before` to the level that replaces it. Either may be null.
    void carryOver(const Level* before, const Level* after);
};

/// `level` is null in a project that has none.
Json outlookToJson(const Outlook& outlook, const Level* level);
Outlook outlookFromJson(const JsonField& field, const Level* level);

} // namespace daub
