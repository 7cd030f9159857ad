#include "core/paint/canvas/patch.h"

namespace daub {

namespace {

template <class Pixel>
bool showsOn(const FlatTriangles& outline, const StoredTile<Pixel>& tile, TileIndex index, Pixel background)
{
    for (const Span& span : outline.rasterise(index.texels(), 0.01))
        for (int x = span.begin; x < span.end; ++x)
            if (tile.at(x % tileSide, span.y % tileSide) != background)
                return true;
    return false;
}

} // namespace

Patch Patch::of(const Level& level, const Canvas& canvas)
{
    const FaceId face = canvas.map->face();
    return {HandPaint::of(canvas), level.surface(face.surface).name, level.cornersOf(face),
            canvas.map->texelFromWorld()};
}

Box3 Patch::bounds() const
{
    Box3 box;
    for (const Triangle3& triangle : triangles)
        box.add(boundsOf(triangle));
    return box;
}

double Patch::area() const
{
    double sum = 0;
    for (const Triangle3& triangle : triangles)
        sum += areaOf(triangle);
    return sum;
}

Triangle2 Patch::texelsOf(const Triangle3& triangle) const
{
    Triangle2 corners{};
    std::ranges::transform(triangle, corners.begin(),
                           [&](glm::dvec3 corner) { return texelFromWorld * glm::dvec4(corner, 1); });
    return corners;
}

bool Patch::trim()
{
    std::vector<NumberedTriangle> flat(triangles.size());
    for (std::uint32_t index = 0; index < flat.size(); ++index)
        flat[index] = {texelsOf(triangles[index]), index};
    const FlatTriangles outline(flat);

    bool isPainted = std::ranges::any_of(masks, [](const auto& entry) { return entry.second.background() != 0; }) ||
                     std::ranges::any_of(erasures, [](const auto& entry) { return entry.second.background() != 0; });
    forEachImage([&]<class Image>(Image& image) {
        Image(image).forEachTile([&](TileIndex index, const auto& tile) {
            if (!outline.covers(index.texels().box().grown(paintMargin)))
                image.setTile(index, {});
            else
                isPainted = isPainted || showsOn(outline, tile, index, image.background());
        });
    });
    return isPainted && outline.size() > 0;
}

} // namespace daub
