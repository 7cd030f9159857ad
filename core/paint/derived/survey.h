#pragma once

#include "core/level/creases.h"
#include "core/paint/paint.h"

#include <mutex>

namespace daub {

enum class Sharpness {
    Sketch, ///< Coarse, and without the specks: those may be most of a level's faces, but hardly show.
    Coarse, ///< Only the corners of each tile are worked out, and the middle of a small face.
    Full,
};

/// What rules and paths need to know of a level. Each part is found when it is first needed, and then kept. Any
/// thread may ask.
class Survey {
public:
    explicit Survey(const Level& level) : m_level(level) {}

    const Level& level() const { return m_level; }

    // Each level of detail is a scene of its own, without the helpers.
    Visibility view(int lod) const;
    const BoxTree<TriangleId>& triangles(int lod) const;
    /// For a sketch they may lack those of the specks.
    const Creases& creases(int lod, Sharpness sharpness, const Progress& progress) const;
    /// Whether the surface takes its rules and paths from that scene.
    bool belongsTo(SurfaceId surface, int lod) const;

    struct FaceSize {
        FaceId face;
        float squareMetres = 0;
        bool isSpeck = false; ///< It is one of the smallest, which together are under a hundredth of the level.
    };
    /// In the order of their faces.
    const std::vector<FaceSize>& faceSizes() const;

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
    mutable std::map<int, Creases> m_sketchedCreases;
    mutable std::once_flag m_areFacesMeasured;
    mutable std::vector<FaceSize> m_faceSizes;
    mutable std::array<MapShard, 61> m_maps;
};

} // namespace daub
