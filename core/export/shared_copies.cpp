#include "core/export/shared_copies.h"

#include "core/base/parallel.h"

#include <deque>

namespace daub {

namespace {

/// A painted node, and what its textures depend on.
struct PaintedNode {
    int node = 0;
    std::vector<const Canvas*> canvases;
    bool hasTextures = false;
    bool hasUprightTextures = false; ///< They are projected from the world, and that is fixed in the mesh.
    bool isPartOfAWall = false;      ///< Such a texture runs on into another object.
};

/// Rules and decals are worked out for each copy, and round differently.
bool areAlike(std::uint8_t first, std::uint8_t second)
{
    return std::abs(first - second) <= 3;
}

bool areAlike(Rgba8 first, Rgba8 second)
{
    const auto shown = [](std::uint8_t value, std::uint8_t alpha) { return std::uint8_t(value * alpha / 255); };
    return areAlike(first.a, second.a) && areAlike(shown(first.r, first.a), shown(second.r, second.a)) &&
           areAlike(shown(first.g, first.a), shown(second.g, second.a)) &&
           areAlike(shown(first.b, first.a), shown(second.b, second.a));
}

template <class Pixel>
bool areAlike(const FaceMap& map, const TiledImage<Pixel>& first, const TiledImage<Pixel>& second)
{
    bool agree = areAlike(first.background(), second.background());
    const auto compare = [&](TileIndex index, const auto&) {
        if (!agree)
            return;
        const auto own = first.copyOfTile(index);
        const auto theirs = second.copyOfTile(index);
        const auto isAlike = [](Pixel one, Pixel other) { return areAlike(one, other); };
        if (std::ranges::equal(own, theirs, isAlike))
            return;
        for (const Span& span : map.triangles().rasterise(index.texels(), 0.01))
            for (int x = span.begin; x < span.end; ++x)
                agree = agree && areAlike(own[index.offsetOf(x, span.y)], theirs[index.offsetOf(x, span.y)]);
    };
    first.forEachTileNotIn(second, compare);
    second.forEachTileNotIn(first, compare);
    return agree;
}

bool haveSamePaint(const Level& level, const Canvas* first, const Canvas* second)
{
    const FaceMap& map = *first->map;
    const FaceId other = second->map->face();
    if (level.surface(map.face().surface).mesh != level.surface(other.surface).mesh ||
        !std::ranges::equal(level.triangles(map.face()), level.triangles(other)))
        return false;
    const bool haveSameTexels = map.frame().hasTexelsOf(second->map->frame());
    const auto isAlike = [&](const auto& own, const auto& theirs) {
        return (haveSameTexels || (!own.hasTiles() && !theirs.hasTiles())) && areAlike(map, own, theirs);
    };
    const auto isSameMask = [&](const auto& own, const auto& theirs) {
        return own.first == theirs.first && isAlike(own.second, theirs.second);
    };
    return std::ranges::equal(first->masks, second->masks, isSameMask) &&
           isAlike(first->decalLayer, second->decalLayer) &&
           std::ranges::equal(first->reliefLayer.planes, second->reliefLayer.planes, isAlike);
}

/// Whether another object carries on from an edge of the face, in its plane.
bool runsIntoNeighbour(const Level& level, FaceId face)
{
    constexpr double stepMetres = 0.01;
    const Surface& surface = level.surface(face.surface);
    for (const std::uint32_t triangle : level.triangles(face)) {
        const Triangle3 corners = surface.worldTriangle(triangle);
        const glm::dvec3 normal = unitOr(areaVector(corners), {});
        const auto isNeighbour = [&](const SurfacePoint& point) {
            const Surface& other = level.surface(point.triangle.surface);
            return other.node != surface.node && !other.isHelper &&
                   other.lod.value_or(Lod()).index == surface.lod.value_or(Lod()).index &&
                   glm::dot(unitOr(areaVector(level.corners(point.triangle)), {}), normal) > 0.98;
        };
        for (int edge = 0; edge < 3; ++edge) {
            const glm::dvec3 along = corners[(edge + 1) % 3] - corners[edge];
            const glm::dvec3 beyond = corners[edge] + along / 2.0 + unitOr(glm::cross(along, normal), {}) * stepMetres;
            if (level.rays().nearestWhere(beyond, stepMetres / 2, isNeighbour))
                return true;
        }
    }
    return false;
}

void studyTextures(const Level& level, const Paint& paint, ExportMode mode, PaintedNode& painted)
{
    for (const Canvas* canvas : painted.canvases) {
        bool isUpright = false;
        for (const auto& [id, mask] : canvas->masks) {
            const Layer& layer = *paint.findLayer(id);
            if (layer.isHidden ||
                std::ranges::none_of(Layer::imagesOf(layer), [](const TexturePtr* image) { return *image != nullptr; }))
                continue;
            // A loader works out a triplanar projection for each copy by itself.
            const Projection projection = canvas->map->projectionOf(layer);
            if (projection == Projection::Triplanar && mode == ExportMode::Include)
                continue;
            painted.hasTextures = painted.hasTextures || projection != Projection::Uv || layer.sizeMetres > 0;
            isUpright = isUpright || projection != Projection::Uv;
        }
        painted.hasUprightTextures = painted.hasUprightTextures || isUpright;
        painted.isPartOfAWall = painted.isPartOfAWall || (isUpright && runsIntoNeighbour(level, canvas->map->face()));
    }
}

bool canShow(const Level& level, const PaintedNode& copy, const PaintedNode& model)
{
    const glm::dmat3 motion = motionBetween(level.surface(model.canvases[0]->map->face().surface),
                                            level.surface(copy.canvases[0]->map->face().surface));
    const glm::dmat3 axes = level.surface(model.canvases[0]->map->face().surface).worldFromObject;
    const auto keepsSize = [&](int axis) {
        const double growth = glm::length(motion * unitOr(axes[axis], {0, 1, 0}));
        return growth > 0.75 && growth < 1 / 0.75;
    };
    const bool staysUpright = unitOr(motion[1], {}).y > 0.95 && glm::determinant(motion) > 0;
    return (!(copy.hasTextures || model.hasTextures) || (keepsSize(0) && keepsSize(1) && keepsSize(2))) &&
           (!(copy.hasUprightTextures || model.hasUprightTextures) || staysUpright) &&
           std::ranges::equal(copy.canvases, model.canvases, [&](const Canvas* own, const Canvas* theirs) {
               return haveSamePaint(level, own, theirs);
           });
}

} // namespace

std::map<int, int> findSharedCopies(const Level& level, const Paint& paint, ExportMode mode)
{
    std::vector<PaintedNode> nodes;
    for (const auto& [face, canvas] : paint.canvases) {
        if (level.copiesOf(face.surface).size() == 1)
            continue;
        if (nodes.empty() || nodes.back().node != level.surface(face.surface).node)
            nodes.push_back({level.surface(face.surface).node});
        nodes.back().canvases.push_back(&canvas);
    }
    parallelFor(nodes.size(), [&](std::size_t index) { studyTextures(level, paint, mode, nodes[index]); });

    // Where rules make each copy different, trying all the earlier ones would take too long.
    constexpr std::size_t mostTried = 64;
    std::map<std::pair<SurfaceId, std::size_t>, std::deque<const PaintedNode*>> models;
    std::map<int, int> shared;
    for (const PaintedNode& copy : nodes) {
        if (copy.isPartOfAWall)
            continue;
        auto& known = models[{level.copiesOf(copy.canvases[0]->map->face().surface).front(), copy.canvases.size()}];
        const auto model =
            std::ranges::find_if(known, [&](const PaintedNode* other) { return canShow(level, copy, *other); });
        if (model != known.end()) {
            shared[copy.node] = (*model)->node;
            std::rotate(known.begin(), model, model + 1);
        } else {
            known.push_front(&copy);
            known.resize(std::min(known.size(), mostTried));
        }
    }
    return shared;
}

} // namespace daub
