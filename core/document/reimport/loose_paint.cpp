#include "core/document/reimport/loose_paint.h"

#include "core/base/outline.h"
#include "core/base/parallel.h"

namespace daub {

namespace {

/// Triangles face the same way if the cosine between them is above this. A wall and a floor never do.
constexpr double leastFacing = 0.3;
/// Nothing nearer than this counts as a distance.
constexpr double skinMetres = 0.001;

template <class Item>
BoxTree<Item> treeOver(const std::vector<Item>& items)
{
    std::vector<typename BoxTree<Item>::Entry> entries;
    entries.reserve(items.size());
    for (const Item& item : items)
        if (item.outwards != glm::dvec3(0))
            entries.push_back({boundsOf(item.corners), item});
    return BoxTree<Item>(std::move(entries));
}

/// Calls `visit` with the items around `point`, ever further out, until `bestDistance` is within the search.
template <class Item, class Visit>
void searchOutwards(const BoxTree<Item>& tree, glm::dvec3 point, double reach, const double& bestDistance,
                    const Visit& visit)
{
    for (double searched = 0; searched < std::min(reach, bestDistance);) {
        searched = std::min({std::max(searched * 6, 4 * skinMetres), reach, bestDistance});
        tree.forEachIn(Box3{point, point}.grown(searched), visit);
    }
}

Outline partOver(Outline polygon, const Triangle3& triangle)
{
    const glm::dvec3 normal = areaVector(triangle);
    for (int edge = 0; edge < 3; ++edge)
        polygon = partWithin(polygon, glm::cross(normal, triangle[(edge + 1) % 3] - triangle[edge]), triangle[edge]);
    return polygon;
}

glm::dvec2 texelAt(const LooseTriangle& triangle, glm::dvec3 point)
{
    return interpolate(triangle.texels, weightsIn(triangle.corners, point));
}

} // namespace

/// A triangle of the level that looks for paint.
struct LoosePaint::Target {
    TriangleId id;
    Triangle3 corners;
    glm::dvec3 outwards;
    glm::dvec3 shift{0}; ///< It looks this far from where it is.
};

struct LoosePaint::Hit {
    const LooseTriangle* triangle;
    glm::dvec3 position;
    Kinship kinship;

    /// The distance, with a small handicap that lets an object's own paint win where two coincide.
    double rankFrom(glm::dvec3 point) const
    {
        return glm::distance(point, position) + (kinship == Kinship::Own ? 0 : 2 * skinMetres);
    }

    /// How far `point` must go along the triangle's normal to lie on it. None if it lies beside it, and not over it.
    std::optional<glm::dvec3> dropFrom(glm::dvec3 point) const
    {
        const glm::dvec3 drop = triangle->outwards * glm::dot(position - point, triangle->outwards);
        const bool isOver = glm::distance(point + drop, position) <= glm::length(drop) + skinMetres / 10;
        return isOver ? std::optional(drop) : std::nullopt;
    }
};

LoosePaint::LoosePaint(const Level& level, const std::vector<LooseTriangle>& triangles, KinshipOf kinshipOf,
                       double reachMetres)
    : m_level(level), m_tree(treeOver(triangles)), m_kinshipOf(std::move(kinshipOf)),
      m_reachMetres(std::max(reachMetres, skinMetres))
{
    for (const LooseTriangle& triangle : triangles)
        m_areas[triangle.source] += areaOf(triangle.corners);
    for (const FaceId face : triangles.empty() ? std::vector<FaceId>() : level.faces()) {
        double& area = m_faceAreas.emplace_hint(m_faceAreas.end(), face, 0)->second;
        for (const std::uint32_t triangle : level.triangles(face))
            area += areaOf(level.corners({face.surface, triangle}));
    }
}

bool LoosePaint::isMuchSmaller(TriangleId onFace, SourceId source) const
{
    const std::optional<FaceId> face = m_level.faceOf(onFace);
    return !face || m_faceAreas.at(*face) < m_areas.at(source) / 2;
}

double LoosePaint::reachOf(Kinship kinship) const
{
    return kinship == Kinship::None       ? -1
           : kinship == Kinship::Stranger ? std::min(sameSurfaceMetres, m_reachMetres)
                                          : m_reachMetres;
}

std::optional<LoosePaint::Hit> LoosePaint::nearest(const Target& target, glm::dvec3 point) const
{
    std::optional<Hit> best;
    double bestRank = INFINITY;
    searchOutwards(m_tree, point, m_reachMetres, bestRank, [&](const LooseTriangle& loose) {
        if (glm::dot(loose.outwards, target.outwards) < leastFacing)
            return;
        const Hit hit{&loose, closestPointOnTriangle(point, loose.corners),
                      m_kinshipOf(loose.source, target.id.surface)};
        if (hit.rankFrom(point) < bestRank && glm::distance(point, hit.position) <= reachOf(hit.kinship)) {
            best = hit;
            bestRank = hit.rankFrom(point);
        }
    });
    return best;
}

/// Whether the paint belongs to another surface on the way to it, or behind it: the floor under a new prop.
bool LoosePaint::isBlocked(const Target& target, glm::dvec3 point, const Hit& hit) const
{
    const double distance = glm::distance(point, hit.position);
    if (distance < skinMetres || target.shift != glm::dvec3(0))
        return false;
    const SourceId source = hit.triangle->source;
    const bool isOwn = hit.kinship == Kinship::Own;
    const bool isSmall = isMuchSmaller(target.id, source);
    const auto isRival = [&](const SurfacePoint& other) {
        const TriangleId id = other.triangle;
        const double facing = glm::dot(m_level.surface(id.surface).outwards(id.triangle), target.outwards);
        // A new prop that stands where a floor was shows its underside there.
        if (facing < leastFacing)
            return !isOwn && isSmall && facing < -leastFacing && id.surface == target.id.surface &&
                   glm::distance(other.position, hit.position) < sameSurfaceMetres;
        // A surface that is further from the paint needs a better claim: it is the paint's own, or has its size.
        const Kinship kinship = m_kinshipOf(source, id.surface);
        return id != target.id && kinship >= (isOwn ? Kinship::Own : Kinship::Stranger) &&
               (glm::distance(point, other.position) < 2 * distance || (!isOwn && kinship == Kinship::Own) ||
                (isSmall && !isMuchSmaller(id, source)));
    };
    const Ray ray{point, (hit.position - point) / distance};
    const double length = distance + (isSmall || !isOwn ? m_reachMetres : distance);
    for (double gone = skinMetres; gone < length; gone += skinMetres / 2) {
        const std::optional<SurfacePoint> met = m_level.rays().firstHit({ray.at(gone), ray.direction}, length - gone);
        if (!met)
            break;
        // The ray meets only one of a prop's underside and the floor that it stands on.
        if (m_level.rays().nearestWhere(met->position, skinMetres / 2, isRival))
            return true;
        gone = std::max(gone, glm::distance(point, met->position));
    }
    return false;
}

Cover LoosePaint::coverOf(FaceId face, const TriangleList& triangles, const Progress& progress) const
{
    constexpr std::size_t batch = 256;
    const Surface& surface = m_level.surface(face.surface);
    const auto coverWith = [&](glm::dvec3 shift) {
        std::vector<Cover> parts(triangles.size() / batch + 1);
        parallelForBatches(triangles.size(), batch, {}, [&](std::size_t index) {
            progress.throwIfCancelled();
            const std::uint32_t triangle = triangles[index];
            addPieces({{face.surface, triangle}, surface.worldTriangle(triangle), surface.outwards(triangle), shift},
                      parts[index / batch]);
        });
        Cover all;
        for (const Cover& part : parts) {
            all.pieces.insert(all.pieces.end(), part.pieces.begin(), part.pieces.end());
            all.gaps.insert(all.gaps.end(), part.gaps.begin(), part.gaps.end());
        }
        return all;
    };
    const Cover cover = coverWith(glm::dvec3(0));
    const bool isBare = cover.pieces.empty() && triangles.size() == m_level.triangles(face).size();
    const std::optional<glm::dvec3> shift = isBare ? wayToVacatedPaint(face) : std::nullopt;
    return shift ? coverWith(*shift) : cover;
}

/// A narrow face that has moved sideways lies over none of its paint. It may take the paint beside it, if no other
/// surface is left there.
std::optional<glm::dvec3> LoosePaint::wayToVacatedPaint(FaceId face) const
{
    const TriangleId id{face.surface, m_level.largestTriangle(face)};
    const Target target{id, m_level.corners(id), m_level.surface(id.surface).outwards(id.triangle)};
    const glm::dvec3 middle = middleOf(target.corners);
    const std::optional<Hit> hit = nearest(target, middle);
    if (!hit || hit->kinship == Kinship::Stranger || isBlocked(target, middle, *hit))
        return {};
    const glm::dvec3 inwards = middleOf(hit->triangle->corners) - hit->position;
    const glm::dvec3 goal =
        hit->position + unitOr(inwards, {}) * std::min(glm::length(inwards), std::sqrt(areaOf(target.corners)));
    const auto isRival = [&](const SurfacePoint& point) {
        const TriangleId other = point.triangle;
        return m_level.faceOf(other) != face && m_kinshipOf(hit->triangle->source, other.surface) != Kinship::None &&
               glm::dot(m_level.surface(other.surface).outwards(other.triangle), target.outwards) >= leastFacing;
    };
    const bool isVacated =
        !m_level.rays().nearestWhere(hit->position, glm::distance(middle, hit->position) * 0.9 + skinMetres, isRival);
    return isVacated ? std::optional(goal - middle) : std::nullopt;
}

void LoosePaint::addPieces(const Target& target, Cover& cover) const
{
    if (target.outwards == glm::dvec3(0))
        return;
    // Lay the triangle onto the loose paint first. Neighbours share their corners, so the paint stays in one piece.
    const glm::dvec3 middle = middleOf(target.corners) + target.shift;
    const std::optional<Hit> centre = nearest(target, middle);
    const std::optional<glm::dvec3> centreDrop = centre ? centre->dropFrom(middle) : std::nullopt;
    const glm::dvec3 usualDrop = centreDrop.value_or(glm::dvec3(0));
    const double size = glm::length(boundsOf(target.corners).size());
    Triangle3 laid{};
    Triangle2 texels{};
    bool isOverOneSource = centreDrop.has_value();
    for (int corner = 0; corner < 3; ++corner) {
        const glm::dvec3 place = target.corners[corner] + target.shift;
        const glm::dvec3 probe = glm::mix(place, middle, 0.01);
        const std::optional<Hit> hit = centre || size > m_reachMetres / 4 ? nearest(target, probe) : std::nullopt;
        const std::optional<glm::dvec3> drop = hit ? hit->dropFrom(probe) : std::nullopt;
        laid[corner] = place + drop.value_or(usualDrop);
        isOverOneSource = isOverOneSource && hit && drop && centre && hit->triangle->source == centre->triangle->source;
        texels[corner] = hit ? texelAt(*hit->triangle, laid[corner]) : glm::dvec2(0);
    }

    const double bulge = glm::distance(middleOf(laid), middle + usualDrop);
    const Box3 around = boundsOf(laid).grown(std::min(std::max(size / 4, 2 * bulge), m_reachMetres) + skinMetres);
    std::vector<const LooseTriangle*> nearby;
    m_tree.forEachIn(around, [&](const LooseTriangle& loose) {
        if (glm::dot(loose.outwards, target.outwards) >= leastFacing &&
            m_kinshipOf(loose.source, target.id.surface) != Kinship::None) {
            nearby.push_back(&loose);
            isOverOneSource = isOverOneSource && loose.source == centre->triangle->source;
        }
    });
    // A canvas is flat, so one map serves for all of its triangles that lie under this one.
    if (centre && isOverOneSource && !isBlocked(target, middle, *centre))
        cover.pieces.push_back({target.id.triangle, target.corners, centre->triangle->source, texels});
    else
        addClippedPieces(target, laid, nearby, cover);
}

void LoosePaint::addClippedPieces(const Target& target, const Triangle3& laid,
                                  const std::vector<const LooseTriangle*>& nearby, Cover& cover) const
{
    const auto onTarget = [&](glm::dvec3 point) { return interpolate(target.corners, weightsIn(laid, point)); };
    const double wholeArea = areaOf(target.corners);
    double covered = 0;
    for (const LooseTriangle* loose :
         areaOf(laid) > wholeArea / 100 ? std::span(nearby) : std::span<const LooseTriangle* const>()) {
        const Outline part = partOver({loose->corners.begin(), loose->corners.end()}, laid);
        std::vector<CoverPiece> pieces;
        double area = 0;
        glm::dvec3 sum(0);
        for (std::size_t corner = 2; corner < part.size(); ++corner) {
            const Triangle3 from{part[0], part[corner - 1], part[corner]};
            const Triangle3 to{onTarget(from[0]), onTarget(from[1]), onTarget(from[2])};
            pieces.push_back({target.id.triangle,
                              to,
                              loose->source,
                              {texelAt(*loose, from[0]), texelAt(*loose, from[1]), texelAt(*loose, from[2])}});
            area += areaOf(to);
            sum += middleOf(from) * areaOf(to);
        }
        // Neighbours that only touch share slivers, from rounding.
        if (area < std::min({std::sqrt(wholeArea), std::sqrt(areaOf(loose->corners)), 1.0}) * 1e-4 || area == 0)
            continue;

        const Hit hit{loose, sum / area, m_kinshipOf(loose->source, target.id.surface)};
        const glm::dvec3 point = onTarget(hit.position);
        const glm::dvec3 onLaid = interpolate(laid, weightsIn(laid, hit.position));
        const std::optional<Hit> best = hit.rankFrom(onLaid) > skinMetres ? nearest(target, onLaid) : hit;
        const bool isNearest = !best || hit.rankFrom(onLaid) <= 1.4 * best->rankFrom(onLaid) + skinMetres;
        if (isNearest && glm::distance(point + target.shift, hit.position) <= reachOf(hit.kinship) &&
            !isBlocked(target, point, hit)) {
            cover.pieces.insert(cover.pieces.end(), pieces.begin(), pieces.end());
            covered += area;
        }
    }
    if (covered < wholeArea * 0.999)
        cover.gaps.push_back(target.id.triangle);
}

std::map<SourceId, Landing> LoosePaint::landings(const std::map<FaceId, Cover>& covers,
                                                 const std::function<std::size_t(SourceId)>& objectOf) const
{
    struct Taker {
        Triangle3 corners;
        glm::dvec3 outwards;
        SurfaceId surface;
        SourceId source;
    };
    std::vector<Taker> takers;
    std::set<std::size_t> landedObjects;
    for (const auto& [face, cover] : covers) {
        const Surface& surface = m_level.surface(face.surface);
        for (const CoverPiece* last = nullptr; const CoverPiece& piece : cover.pieces) {
            landedObjects.insert(objectOf(piece.source));
            if (!last || last->triangle != piece.triangle || last->source != piece.source)
                takers.push_back({surface.worldTriangle(piece.triangle), surface.outwards(piece.triangle), face.surface,
                                  piece.source});
            last = &piece;
        }
    }
    const BoxTree<Taker> tree = treeOver(takers);

    std::vector<double> distances(m_tree.entries().size(), INFINITY);
    parallelForBatches(distances.size(), 256, {}, [&](std::size_t index) {
        const LooseTriangle& loose = m_tree.entries()[index].item;
        const std::size_t object = objectOf(loose.source);
        const glm::dvec3 middle = middleOf(loose.corners);
        if (!landedObjects.contains(object))
            return;
        const bool isTiny = m_areas.at(loose.source) < m_reachMetres * m_reachMetres;
        searchOutwards(tree, middle, m_reachMetres, distances[index], [&](const Taker& taker) {
            const double distance = glm::distance(middle, closestPointOnTriangle(middle, taker.corners));
            const double share = glm::dot(taker.outwards, loose.outwards) >= leastFacing ? 1 : 0.2;
            const bool counts = taker.source == loose.source ||
                                (objectOf(taker.source) == object && (isTiny || distance < sameSurfaceMetres));
            if (distance < distances[index] && counts &&
                distance <= share * reachOf(m_kinshipOf(loose.source, taker.surface)))
                distances[index] = distance;
        });
    });

    std::map<SourceId, Landing> found;
    for (std::size_t index = 0; const auto& [bounds, loose] : m_tree.entries()) {
        Landing& landing = found[loose.source];
        if (const double distance = distances[index++]; std::isinf(distance))
            landing.lost.push_back(loose.number);
        else
            landing.farthestMetres = std::max(landing.farthestMetres, distance);
    }
    for (auto& [source, landing] : found)
        std::ranges::sort(landing.lost);
    return found;
}

} // namespace daub
