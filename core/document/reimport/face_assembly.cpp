#include "core/document/reimport/face_assembly.h"

namespace daub {

namespace {

bool hasFill(const HandPaint& images)
{
    const auto isFill = [](const auto& entry) { return entry.second.background() != 0; };
    return std::ranges::any_of(images.masks, isFill) || std::ranges::any_of(images.erasures, isFill);
}

/// The resident first, and then by the area that they cover. Bare sources come last, unless that would let a fill lead
/// where most of the face is bare.
std::vector<SourceId> inOrderOfWeight(const FaceSupply& supply)
{
    std::map<SourceId, double> areas;
    for (const CoverPiece& piece : supply.cover.pieces)
        areas[piece.source] += areaOf(piece.world);
    const bool anyHasFill =
        std::ranges::any_of(supply.sources, [](const auto& entry) { return hasFill(entry.second.images); });
    std::vector<SourceId> order;
    std::ranges::transform(supply.sources, std::back_inserter(order), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(order, std::greater(), [&](SourceId id) {
        return std::tuple(id == supply.resident, anyHasFill || !supply.sources.at(id).images.isBlank(), areas[id]);
    });
    return order;
}

/// Leaves out the sources whose layers the face has no room for, and returns them.
std::set<SourceId> keepToLayerLimit(FaceSupply& supply, const std::vector<SourceId>& order)
{
    std::set<SourceId> refused;
    std::map<LayerId, Mask> layers;
    for (const SourceId id : order) {
        HandPaint& images = supply.sources.at(id).images;
        std::map<LayerId, Mask> together = layers;
        HandPaint::addLayersOf(images.masks, together);
        if (together.size() <= maxLayersPerFace) {
            layers = std::move(together);
        } else {
            images = {images.size};
            refused.insert(id);
        }
    }
    return refused;
}

/// The texels of the source's grid that the face takes up. None if a triangle is turned too far from that grid.
std::optional<Rect> texelsOnGrid(const Level& level, FaceId face, const FaceSource& source, bool isResident)
{
    if (!source.grid)
        return {};
    const glm::dmat2x4 rows = glm::transpose(*source.grid);
    const glm::dvec3 axis = unitOr(glm::cross(glm::dvec3(rows[0]), glm::dvec3(rows[1])), {});
    Box2 area;
    for (const std::uint32_t triangle : level.triangles(face)) {
        const Triangle3 corners = level.corners({face.surface, triangle});
        if (!isResident && areaOf(corners) > 1e-9 && -glm::dot(unitOr(areaVector(corners), {}), axis) < 0.7)
            return {};
        for (const glm::dvec3& corner : corners)
            area.add(*source.grid * glm::dvec4(corner, 1));
    }
    const double step = source.images.storedTiles().empty() ? 1 : tileSide;
    const glm::dvec2 first = glm::floor((area.min + 0.1) / step) * step;
    const glm::dvec2 end = glm::max(glm::ceil(area.max - 0.1), first + 1.0);
    const bool isInRange =
        std::max({end.x - first.x, end.y - first.y, std::abs(first.x), std::abs(first.y)}) <= maxCanvasSide;
    return isInRange ? std::optional(Rect{first, end}) : std::nullopt;
}

} // namespace

AssembledFace assembleFace(const Level& level, FaceId face, double texelsPerMetre, FaceSupply supply,
                           const Progress& progress)
{
    if (std::ranges::all_of(supply.sources, [](const auto& entry) { return entry.second.images.isBlank(); }))
        return {};
    const std::vector<SourceId> order = inOrderOfWeight(supply);
    AssembledFace result{.refused = keepToLayerLimit(supply, order)};
    const FaceSource& lead = supply.sources.at(order.front());

    const std::optional<Rect> texels = texelsOnGrid(level, face, lead, supply.resident.has_value());
    std::optional<CanvasFrame> frame;
    std::optional<SharedGrid> grid;
    if (texels && lead.grid) {
        frame = {*lead.grid * level.surface(face.surface).worldFromObject, texels->size()};
        frame->texelFromObject[3] -= glm::dvec2(texels->min);
        grid = {order.front(), texels->min};
    } else if (!supply.resident) {
        frame = fitFrame(level, face, texelsPerMetre);
    }
    if (!frame) {
        if (supply.resident || isTooLargeToPaint(level, face, texelsPerMetre))
            result.refused = {order.begin(), order.end()};
        return result;
    }

    const auto map = std::make_shared<const FaceMap>(level, face, *frame);
    const HandPaint start =
        grid ? shifted(lead.images, grid->origin, frame->size) : lead.images.backgrounds(frame->size);
    std::map<SourceId, HandPaint> images;
    for (auto& [id, source] : supply.sources)
        images[id] = std::move(source.images);
    result.canvas = assembled(level, *map, start, std::move(supply.cover), images, grid, progress).on(map);
    return result;
}

} // namespace daub
