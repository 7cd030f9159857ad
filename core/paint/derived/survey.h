#pragma once

#include "core/level/creases.h"
#include "core/paint/paint.h"

#include <mutex>

namespace daub {

/// What rules and paths need to know of a level. Each part is found when it is first needed, and then kept. Any
/// thread may ask.
class Survey {
public:
    explicit Survey(const Level& level) : m_level(level) {}

    const Level& level() const { return m_level; }

    // Each level of detail is a scene of its own, without the helpers.
    Visibility view(int lod) const;
    const BoxTree<TriangleId>& triangles(int lod) const;
    const Creases& creases(int lod, const Progress& progress) const;
    /// Whether the surface takes its rules and paths from that scene.
    bool belongsTo(SurfaceId surface, int lod) const;

    /// That of the face's canvas, or the one that a canvas would get. Null if the face is too large for one.
    FaceMapPtr mapOf(const Paint& paint, FaceId face) const;

private:
    /// The maps of some of the faces, so that threads seldom wait for each other.
    struct MapShard {
        std::mutex mutex;
        std::map<std::pair<double, FaceId>, FaceMapPtr> maps; ///< By density too.
    };

    const Level& m_level;
    mutable std::recursive_mutex m_sceneMutex;
    mutable std::map<int, BoxTree<TriangleId>> m_triangles;
    mutable std::map<int, Creases> m_creases;
    mutable std::array<MapShard, 61> m_maps;
};

} // namespace daub
