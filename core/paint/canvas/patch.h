#pragma once

#include "core/paint/canvas/hand_paint.h"

#include <QString>

namespace daub {

/// A face's paint with its own world-space triangles, so that it needs no level. It holds paint whose surface is
/// missing.
struct Patch : HandPaint {
    QString object; ///< The name of the object that was painted.
    std::vector<Triangle3> triangles;
    glm::dmat4x2 texelFromWorld{0};

    static Patch of(const Level& level, const Canvas& canvas);

    Box3 bounds() const;
    double area() const;
    Triangle2 texelsOf(const Triangle3& triangle) const;
    /// Drops the tiles that lie beside the triangles. Returns whether any paint lies on them.
    bool trim();
};

} // namespace daub
