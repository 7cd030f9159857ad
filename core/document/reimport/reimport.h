#pragma once

#include "core/document/project.h"

namespace daub {

/// How far paint looks for a surface whose triangles have changed, unless the user says otherwise.
inline constexpr double usualReachMetres = 0.5;
inline constexpr double maxReachMetres = 1000;

enum class FaceFate { Kept, Moved, Orphaned };

inline constexpr std::array faceFateNames{"kept", "moved", "orphaned"};

/// The painted faces of one object that have met the same fate.
struct ObjectReport {
    QString object; ///< Its name in the old level.
    FaceFate fate = FaceFate::Kept;
    std::size_t faceCount = 0;
    double squareMetres = 0;
    std::set<FaceId> faces; ///< The faces of the new level that have their paint.
};

struct ReimportReport {
    std::vector<ObjectReport> objects; ///< By name.

    /// How many painted faces have met `fate`.
    std::size_t count(FaceFate fate) const;
};

struct Reimport {
    LevelPtr level; ///< The new level, with the faces that the paint is on.
    Paint paint;
    ReimportReport report;
    Warnings warnings;
};

/// Carries the project's paint over to `level`. Where an object has kept its triangles, paint follows them however far
/// they have moved. Elsewhere it goes to the nearest surface that faces the same way, within the reach. Paint that
/// finds no surface becomes an orphan, and is tried again at the next reimport.
Reimport carryPaint(const Project& project, const LevelPtr& level, double reachMetres = usualReachMetres,
                    const Progress& progress = {});

/// Lays the orphans of `objects` onto the level: each onto the objects of its name, or if there is none, onto any.
/// Those that find no surface within the reach stay orphans.
PaintEdit attachOrphans(const Level& level, const Paint& paint, const QStringList& objects, double reachMetres,
                        const Progress& progress = {});
PaintEdit dropOrphans(const Paint& paint, const QStringList& objects);

} // namespace daub
