#pragma once

#include "core/paint/decal.h"
#include "core/paint/sight/brush_sight.h"

namespace daub {

/// Where a decal falls on one level of detail. Surfaces without levels of detail count as part of the decal's own.
class DecalProjection {
public:
    /// `level` must outlive this.
    DecalProjection(const Level& level, const Decal& decal, int lod);
    Q_DISABLE_COPY_MOVE(DecalProjection)

    /// The decal, moved along its normal onto this level of detail.
    const Decal& decal() const { return m_decal; }
    /// The triangles that the decal may mark, by face.
    const std::map<FaceId, std::vector<Triangle3>>& faces() const { return m_faces; }
    /// Every triangle that the decal may mark or be blocked by.
    const std::vector<TriangleId>& nearby() const { return m_nearby; }

    /// Like Decal::marking, but None for a WhereSeen triangle that faces away from sight().
    Marking marking(TriangleId triangle) const;
    /// What a brush of the decal's size would see from the decal's centre.
    const BrushSight& sight() const { return *m_sight; }
    /// Whether the decal marks `point`, or would if its image were opaque there.
    bool covers(const SurfacePoint& point) const;

private:
    const Level& m_level;
    Decal m_decal;
    Visibility m_visibility;
    std::vector<TriangleId> m_nearby;
    std::optional<BrushSight> m_sight;
    std::map<FaceId, std::vector<Triangle3>> m_faces;
};

/// The decal as it lies on one of its Decal::copyNodes, as a decal by itself. It marks nothing but that object.
Decal repeatOn(const Level& level, const Decal& decal, int node);

/// Calls `visit` with the decal's projection on each level of detail, and on each copy that shows it.
void forEachProjection(const Level& level, const Decal& decal,
                       const std::function<void(const DecalProjection&)>& visit);

/// The index of the topmost of `decals` that covers `point`.
std::optional<std::size_t> decalAt(const Level& level, const std::vector<Decal>& decals, const SurfacePoint& point);

/// The surfaces that the decal may mark.
std::set<SurfaceId> surfacesUnder(const Level& level, const Decal& decal);

/// For a preview: 255 in the parts of the decal's image that reach a surface, and 0 where a wall stops it.
GrayBitmap unstoppedParts(const Level& level, const DecalProjection& projection, const Visibility& visibility);

} // namespace daub
