#include "core/paint/decal/decal_projection.h"

#include "core/level/lods.h"

namespace daub {

namespace {

/// The precision of a test of one point, which belongs to no canvas.
constexpr double pointTestMetres = 0.004;

/// The point of the level that the decal lies on. A copy that was set aside on a curved surface, or a decal whose
/// surface has moved, may have its centre a little under it.
std::optional<SurfacePoint> footOf(const Level& level, const Decal& decal)
{
    const auto nearestOn = [&](const std::function<bool(const Surface&)>& accepts) {
        return level.rays().nearestWhere(decal.position, decal.depthMetres / 2, [&](const SurfacePoint& point) {
            return accepts(level.surface(point.triangle.surface)) &&
                   decal.marking(level, point.triangle) != Marking::None;
        });
    };
    std::optional<SurfacePoint> foot = nearestOn([&](const Surface& each) { return each.node == decal.anchorNode; });
    if (!foot)
        foot = nearestOn([](const Surface& each) { return !each.lod || each.lod->index == 0; });
    if (foot)
        foot->normal = decal.axes.normal;
    return foot;
}

} // namespace

DecalProjection::DecalProjection(const Level& level, const Decal& decal, int lod)
    : m_level(level), m_decal(decal), m_visibility{decal.ignored, {}, level.lod(lod)}
{
    SurfacePoint viewpoint{{}, decal.position, decal.axes.normal};
    int ownLod = 0;
    if (const std::optional<SurfacePoint> foot =
            decal.reach == DecalReach::Facing ? std::nullopt : footOf(level, decal)) {
        ownLod = level.surface(foot->triangle.surface).lod.value_or(Lod()).index;
        viewpoint.position = atLod(level, *foot, lod).position;
        m_decal.position += decal.axes.normal * glm::dot(viewpoint.position - foot->position, decal.axes.normal);
    }
    const double radius = decal.boundingRadius();
    m_nearby =
        level.rays().trianglesNear(m_decal.position, radius + glm::distance(m_decal.position, viewpoint.position));
    m_sight.emplace(level, m_visibility, viewpoint, radius, m_nearby);

    const glm::dmat4 boxFromWorld = m_decal.boxFromWorld();
    for (const TriangleId id : m_nearby) {
        const std::optional<Lod>& own = level.surface(id.surface).lod;
        const std::optional<FaceId> face = level.faceOf(id);
        if (!face || (own ? own->index : ownLod) != lod)
            continue;
        const Triangle3 corners = level.corners(id);
        Box3 inBox;
        for (const glm::dvec3& corner : corners)
            inBox.add(transformPoint(boxFromWorld, corner));
        if (inBox.overlaps(Decal::box) && marking(id) != Marking::None)
            m_faces[*face].push_back(corners);
    }
}

Marking DecalProjection::marking(TriangleId triangle) const
{
    const Marking marking = m_decal.marking(m_level, triangle);
    const bool isTurnedAway =
        marking == Marking::WhereSeen && !m_sight->faces(m_level.corners(triangle), m_level.material(triangle.surface));
    return isTurnedAway ? Marking::None : marking;
}

bool DecalProjection::covers(const SurfacePoint& point) const
{
    const Marking how = marking(point.triangle);
    return Decal::box.distanceTo(transformPoint(m_decal.boxFromWorld(), point.position)) == 0 &&
           (how == Marking::Everywhere ||
            (how == Marking::WhereSeen && m_sight->sees(point.position, pointTestMetres)));
}

Decal repeatOn(const Level& level, const Decal& decal, int node)
{
    const std::vector<SurfaceId> from = level.surfacesOf(decal.anchorNode);
    const std::vector<SurfaceId> to = level.surfacesOf(node);
    Decal repeat = decal;
    if (node != decal.anchorNode && !from.empty() && !to.empty()) {
        repeat = decal.carriedBy(motionBetween(level.surface(from.front()), level.surface(to.front())));
        const std::set<SurfaceId> own = withAllLods(level, {to.begin(), to.end()});
        repeat.anchorNode = node;
        repeat.spared.clear();
        for (const TriangleId id :
             level.rays().trianglesNear(repeat.position, repeat.boundingRadius() + repeat.depthMetres))
            if (!own.contains(id.surface))
                repeat.spared.insert(id.surface);
        repeat.ignored = repeat.spared;
    }
    repeat.copyNodes.clear();
    return repeat;
}

void forEachProjection(const Level& level, const Decal& decal, const std::function<void(const DecalProjection&)>& visit)
{
    for (const int node : decal.nodes()) {
        const Decal repeat = repeatOn(level, decal, node);
        for (int lod = 0; lod < level.lodCount(); ++lod)
            visit(DecalProjection(level, repeat, lod));
    }
}

std::optional<std::size_t> decalAt(const Level& level, const std::vector<Decal>& decals, const SurfacePoint& point)
{
    const std::optional<Lod>& lod = level.surface(point.triangle.surface).lod;
    const int node = level.surface(point.triangle.surface).node;
    for (std::size_t index = decals.size(); index-- > 0;) {
        const Decal& whole = decals[index];
        const Decal decal = repeatOn(level, whole, whole.copyNodes.contains(node) ? node : whole.anchorNode);
        // The quick test leaves out the depth, in which a decal moves from one level of detail to the next.
        const glm::dvec2 inImage = transformPoint(decal.boxFromWorld(), point.position);
        if (Decal::box.distanceTo({inImage, 0}) == 0 &&
            DecalProjection(level, decal, lod ? lod->index : 0).covers(point))
            return index;
    }
    return {};
}

std::set<SurfaceId> surfacesUnder(const Level& level, const Decal& decal)
{
    std::set<SurfaceId> surfaces;
    forEachProjection(level, decal, [&](const DecalProjection& projection) {
        for (const auto& [face, triangles] : projection.faces())
            surfaces.insert(face.surface);
    });
    return surfaces;
}

GrayBitmap unstoppedParts(const Level& level, const DecalProjection& projection, const Visibility& visibility)
{
    const Decal& decal = projection.decal();
    const bool mayBeStopped = decal.reach == DecalReach::Seen && projection.sight().needsRays();
    GrayBitmap parts(glm::ivec2(mayBeStopped ? 48 : 1), 255);
    const glm::dmat4 worldFromBox = glm::inverse(decal.boxFromWorld());
    std::vector<glm::ivec2> overNothing;
    for (int y = 0; mayBeStopped && y < parts.height(); ++y) {
        for (int x = 0; x < parts.width(); ++x) {
            const glm::dvec3 front =
                transformPoint(worldFromBox, {(glm::dvec2(x, y) + 0.5) / glm::dvec2(parts.size()), 1});
            const std::optional<SurfacePoint> hit = level.rays().pick({front, -decal.axes.normal}, visibility);
            if (!hit || glm::distance(front, hit->position) >= decal.depthMetres)
                overNothing.emplace_back(x, y);
            else if (!projection.covers(*hit))
                parts.at(x, y) = 0;
        }
    }
    // Filtering mixes these into the surface's rim, so they follow their neighbours.
    const GrayBitmap measured = parts;
    for (const glm::ivec2 cell : overNothing) {
        const Rect around = Rect{cell, cell + 1}.grown(1).clippedTo(parts.rect());
        for (int y = around.min.y; y < around.max.y; ++y)
            for (int x = around.min.x; x < around.max.x; ++x)
                parts.at(cell.x, cell.y) &= measured.at(x, y);
    }
    return parts;
}

} // namespace daub
