#pragma once

#include "core/paint/brush_sight.h"
#include "core/paint/decal.h"

namespace daub {

/// Where a decal falls on one level of detail. What has no levels of detail goes with the one that it was put on.
class DecalProjection {
public:
    /// `level` must outlive this.
    DecalProjection(const Level& level, const Decal& decal, int lod);
    Q_DISABLE_COPY_MOVE(DecalProjection)

    /// Moved along its normal onto this level of detail.
    const Decal& decal() const { return m_decal; }
    /// The triangles of each face that it may mark.
    const std::map<FaceId, std::vector<Triangle3>>& faces() const { return m_faces; }
    /// Every triangle that it may mark or be stopped by.
    const std::vector<TriangleId>& nearby() const { return m_nearby; }

    /// As Decal::marking, but None for a triangle that is turned away from the sight.
    Marking marking(TriangleId triangle) const;
    /// That of a brush at its centre, as large as it is.
    const BrushSight& sight() const { return *m_sight; }
    /// Whether it marks `point`, or would if its image were opaque there.
    bool covers(const SurfacePoint& point) const;

private:
    const Level& m_level;
    Decal m_decal;
    Visibility m_visibility;
    std::vector<TriangleId> m_nearby;
    std::optional<BrushSight> m_sight;
    std::map<FaceId, std::vector<Triangle3>> m_faces;
};

/// Calls `visit` with the decal's projection on each level of detail.
void forEachProjection(const Level& level, const Decal& decal,
                       const std::function<void(const DecalProjection&)>& visit);

/// The position among `decals` of the topmost one that covers `point`.
std::optional<std::size_t> decalAt(const Level& level, const std::vector<Decal>& decals, const SurfacePoint& point);

/// The surfaces that the decal may mark.
std::set<SurfaceId> surfacesUnder(const Level& level, const Decal& decal);

/// For a preview: 255 in the parts of the decal's image that reach a surface, and 0 where a wall stops it.
GrayBitmap unstoppedParts(const Level& level, const DecalProjection& projection, const Visibility& visibility);

} // namespace daub
