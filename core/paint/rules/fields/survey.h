#pragma once

#include "core/material/splat_map.h"
#include "core/paint/paint.h"
#include "core/paint/rules/fields/creases.h"

#include <mutex>

namespace daub {

enum class Sharpness {
    Coarse, ///< Only the corners of each tile are worked out, and the middle of a small face.
    Full,
};

/// A thread-safe cache of what rules and paths need to know about a level. Each part is computed on first use.
class Survey {
public:
    explicit Survey(const Level& level) : m_level(level) {}

    const Level& level() const { return m_level; }

    // Each level of detail is a scene of its own, without the helpers.
    Visibility view(int lod) const;
    const BoxTree<TriangleId>& triangles(int lod) const;
    const Creases& creases(int lod, const Progress& progress) const;
    /// Whether the surface takes its rules and paths from the scene of `lod`.
    bool belongsTo(SurfaceId surface, int lod) const;

    /// The map of the face's canvas, or the map that a new canvas would get. Null if the face is too large.
    FaceMapPtr mapOf(const Paint& paint, FaceId face) const;

    /// The weights that an Image rule reads. Those of the last few rules are kept.
    std::shared_ptr<const WeightBitmap> weightsOf(const Rule& rule) const;

private:
    /// One shard of the cache of face maps, so that threads seldom wait for each other.
    struct MapShard {
        std::mutex mutex;
        /// Maps for two densities: the first asked for, which is the view's, and the latest. An export tries many.
        std::array<std::pair<double, std::map<FaceId, FaceMapPtr>>, 2> densities;

        std::map<FaceId, FaceMapPtr>& mapsAt(double texelsPerMetre);
    };

    const Level& m_level;
    mutable std::recursive_mutex m_sceneMutex;
    mutable std::map<int, BoxTree<TriangleId>> m_triangles;
    mutable std::map<int, Creases> m_creases;
    mutable std::vector<std::pair<Rule, std::shared_ptr<const WeightBitmap>>> m_images;
    mutable std::array<MapShard, 61> m_maps;
};

} // namespace daub
