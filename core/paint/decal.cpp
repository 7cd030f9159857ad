#include "core/paint/decal.h"

#include <cmath>

namespace daub {

glm::dmat4 Decal::boxFromWorld() const
{
    const auto row = [&](glm::dvec3 direction, double atCentre) {
        return glm::dvec4(direction, atCentre - glm::dot(direction, position));
    };
    return glm::transpose(glm::dmat4(row(axes.right / sizeMetres.x, 0.5), row(-axes.up / sizeMetres.y, 0.5),
                                     row(axes.normal * 2.0 / depthMetres, 0), glm::dvec4(0, 0, 0, 1)));
}

bool Decal::marks(const Level& level, SurfaceId surface, glm::dvec3 triangleNormal) const
{
    const double facing = glm::dot(onBacks ? -triangleNormal : triangleNormal, axes.normal);
    return facing > std::cos(glm::radians(cutoffDegrees)) && (!onBacks || level.material(surface).doubleSided) &&
           !spared.contains(surface);
}

std::optional<std::size_t> decalAt(const Level& level, const std::vector<Decal>& decals, const SurfacePoint& point)
{
    for (std::size_t index = decals.size(); index-- > 0;)
        if (Decal::box.distanceTo(transformPoint(decals[index].boxFromWorld(), point.position)) == 0 &&
            decals[index].marks(level, point.triangle.surface, point.onBack ? -point.normal : point.normal))
            return index;
    return {};
}

Decal placeDecal(const Level& level, const SurfacePoint& point, TexturePtr image, const DecalOptions& options)
{
    const glm::dvec2 size = glm::dvec2(image->pixels.size()) * options.widthMetres / double(image->pixels.width());
    return {.image = std::move(image),
            .anchorNode = level.surface(point.triangle.surface).node,
            .position = point.position,
            .axes = turned(uprightAxes(point.normal), glm::radians(options.rotationDegrees)),
            .sizeMetres = size,
            .depthMetres = std::max(size.x, size.y) * 0.6,
            .opacity = options.opacity,
            .onBacks = point.onBack};
}

} // namespace daub
