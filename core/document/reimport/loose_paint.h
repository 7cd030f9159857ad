#pragma once

#include "core/document/reimport/level_match.h"
#include "core/paint/transfer/resampling.h"

namespace daub {

/// A triangle of some paint, which no triangle of the level corresponds to. Bare ones count too, since they keep the
/// paint beside them from spreading.
struct LooseTriangle {
    Triangle3 corners{};
    glm::dvec3 outwards{};
    Triangle2 texels{};
    SourceId source;
    std::uint32_t number = 0; ///< Its index in its mesh or its patch.
};

/// What has become of the loose triangles of one source.
struct Landing {
    TriangleList lost;         ///< The numbers of those that have no counterpart.
    double farthestMetres = 0; ///< How far the others have had to go.
};

/// Lays loose paint onto a level. Each point takes the paint of the nearest loose triangle that faces the same way,
/// within a reach, unless another part of the level lies nearer to that paint.
class LoosePaint {
public:
    using KinshipOf = std::function<Kinship(SourceId, SurfaceId)>;

    /// `level` must outlive this.
    LoosePaint(const Level& level, const std::vector<LooseTriangle>& triangles, KinshipOf kinshipOf,
               double reachMetres);

    /// The pieces of loose paint on some triangles of a face.
    Cover coverOf(FaceId face, const TriangleList& triangles, const Progress& progress) const;
    /// Finds the loose triangles that `covers` have left behind. Sources with one `objectOf` vouch for each other: a
    /// small face that was decimated away is not lost if its neighbours' paint has landed there.
    std::map<SourceId, Landing> landings(const std::map<FaceId, Cover>& covers,
                                         const std::function<std::size_t(SourceId)>& objectOf) const;

private:
    struct Target;
    struct Hit;

    double reachOf(Kinship kinship) const;
    bool isMuchSmaller(TriangleId onFace, SourceId source) const;
    std::optional<Hit> nearest(const Target& target, glm::dvec3 point) const;
    bool isBlocked(const Target& target, glm::dvec3 point, const Hit& hit) const;
    void addPieces(const Target& target, Cover& cover) const;
    void addClippedPieces(const Target& target, const Triangle3& laid, const std::vector<const LooseTriangle*>& nearby,
                          Cover& cover) const;
    std::optional<glm::dvec3> wayToVacatedPaint(FaceId face) const;

    const Level& m_level;
    BoxTree<LooseTriangle> m_tree;
    KinshipOf m_kinshipOf;
    double m_reachMetres;
    std::map<SourceId, double> m_areas; ///< Of each source's loose triangles.
    std::map<FaceId, double> m_faceAreas;
};

} // namespace daub
