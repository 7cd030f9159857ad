#pragma once

#include "core/level/level.h"

namespace daub {

/// Surfaces that are this close count as the same.
inline constexpr double sameSurfaceMetres = 0.02;

/// How far paint may look from one surface for another.
enum class Kinship {
    None,
    Stranger, ///< Only where they coincide, as when an object has been split or joined.
    Heir,     ///< Within the reach, since the paint's own object is gone, or the other is new.
    Own,      ///< Within the reach, and before any other.
};

/// The same triangle in the other version of a level.
struct TriangleLink {
    TriangleId triangle;
    std::array<std::uint8_t, 3> corners{}; ///< For each corner of the linked triangle, which it is of `triangle`.

    /// Values at the corners of `triangle`, in the order of the corners that they are linked to.
    template <class Value>
    std::array<Value, 3> reordered(const std::array<Value, 3>& values) const
    {
        return {values[corners[0]], values[corners[1]], values[corners[2]]};
    }
};

/// Whether `motion` takes each corner of `from` to that of `to`, but for rounding.
bool movesOnto(const glm::dmat4& motion, const Triangle3& from, const Triangle3& to);

/// Finds what the surfaces and the triangles of a level have become in its next version.
class LevelMatch {
public:
    /// Both levels must outlive this.
    LevelMatch(const Level& before, const Level& after, double reachMetres, const Progress& progress);

    const Level& before() const { return m_before; }
    const Level& after() const { return m_after; }

    std::optional<SurfaceId> laterOf(SurfaceId old) const { return m_later[old.value]; }
    std::optional<SurfaceId> earlierOf(SurfaceId now) const { return m_earlier[now.value]; }
    std::set<SurfaceId> laterOf(const std::set<SurfaceId>& old) const;
    std::optional<int> laterNodeOf(int oldNode) const;
    Kinship kinship(SurfaceId old, SurfaceId now) const;

    const std::optional<TriangleLink>& laterOf(TriangleId old) const
    {
        return m_old[old.surface.value].links[old.triangle];
    }
    const std::optional<TriangleLink>& earlierOf(TriangleId now) const
    {
        return m_newLinks[now.surface.value][now.triangle];
    }

    /// The corners of an old triangle in the new level: those of its link, or else where its object has taken it.
    Triangle3 whereabouts(TriangleId old) const;
    /// The outward normal that goes with whereabouts().
    glm::dvec3 outwards(TriangleId old) const;
    /// How the object of an old surface has moved.
    const glm::dmat4& motionOf(SurfaceId old) const { return m_old[old.value].motion; }
    /// How an old face has moved as a whole. If it has changed its shape too, some of its triangles have moved
    /// otherwise. Not for several threads at once.
    glm::dmat4 motionOf(FaceId old) const;

private:
    struct OldSurface {
        glm::dmat4 motion{1};
        std::vector<std::optional<TriangleLink>> links;
        std::vector<std::uint32_t> laterVertices; ///< Empty unless the surface has kept its topology.
    };

    glm::dmat4 findMotion(FaceId old) const;
    void link(TriangleId old, TriangleId now, std::array<std::uint8_t, 3> laterCorners);
    void follow(SurfaceId old, SurfaceId now, double reachMetres);
    bool hasOnlyJoinedOrSplit(SurfaceId old, SurfaceId now) const;
    void linkCoincidentTriangles(const Progress& progress);

    const Level& m_before;
    const Level& m_after;
    std::vector<std::optional<SurfaceId>> m_later;
    std::vector<std::optional<SurfaceId>> m_earlier;
    std::map<int, int> m_laterNodes;
    std::vector<OldSurface> m_old;
    std::vector<std::vector<std::optional<TriangleLink>>> m_newLinks;
    mutable std::map<FaceId, glm::dmat4> m_faceMotions;
};

} // namespace daub
