#pragma once

#include "core/document/project.h"

namespace daub {

enum class FaceFate { Kept, Moved, Orphaned };

/// What became of one painted face.
struct FaceReport {
    FaceFate fate = FaceFate::Kept;
    QString object;
    Box3 bounds; ///< Where the face's paint is now, or last was.
};

struct Reimport {
    Paint paint; ///< On the new level.
    std::vector<FaceReport> faces;
    Warnings warnings;

    std::size_t count(FaceFate fate) const { return std::ranges::count(faces, fate, &FaceReport::fate); }
};

/// Carries the project's paint over to `level`. Surfaces are matched by position, so names, order and triangles may all
/// have changed, and paint follows an object that has moved. Paint that finds no surface becomes an orphan, and is
/// tried again at the next reimport.
Reimport carryPaint(const Project& project, const Level& level, const Progress& progress = {});

} // namespace daub
