#pragma once

#include "core/paint/canvas/canvas.h"

#include <QString>

namespace daub {

/// A face's paint with its own world-space triangles, so that it needs no level. Patches carry paint across a reimport,
/// and hold it while its surface is missing.
struct Patch {
    QString object; ///< The name of the object that was painted.
    std::vector<Triangle3> triangles;
    glm::dmat4x2 texelFromWorld{0};
    glm::ivec2 size{0};
    std::map<LayerId, Mask> masks;
    DecalImage decalPixels;
    DecalRelief reliefPixels;
    std::map<LayerId, Mask> erasures;

    Box3 bounds() const;
    double area() const;
    /// `motion` must be rigid.
    Patch moved(const glm::dmat4& motion) const;
};

Patch patchOf(const Level& level, const Canvas& canvas);

/// The faces of `level` that share some area with the patch.
std::set<FaceId> facesUnder(const Level& level, const Patch& patch);

/// A canvas for `face` with the paint of `patches`. The first patch sets the texel grid, and its fills extend over the
/// whole face. The others count only within their own triangles. None if the face is too large.
std::optional<Canvas> canvasFrom(const Level& level, FaceId face, const std::vector<const Patch*>& patches);

/// Surfaces that are this close count as the same.
inline constexpr double sameSurfaceMetres = 0.02;

} // namespace daub
