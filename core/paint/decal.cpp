#include "core/paint/decal.h"

#include <cmath>

namespace daub {

glm::dmat4 Decal::boxFromWorld() const
{
    const glm::dvec2 signedSize = sizeMetres * finish.mirroring();
    const auto row = [&](glm::dvec3 direction, double atCentre) {
        return glm::dvec4(direction, atCentre - glm::dot(direction, position));
    };
    return glm::transpose(glm::dmat4(row(axes.right / signedSize.x, 0.5), row(-axes.up / signedSize.y, 0.5),
                                     row(axes.normal * 2.0 / depthMetres, 0), glm::dvec4(0, 0, 0, 1)));
}

float Decal::strengthAt(glm::dvec3 normal) const
{
    const double degrees = glm::degrees(std::acos(std::min(std::abs(glm::dot(normal, axes.normal)), 1.0)));
    const double fadeDegrees = cutoffDegrees * finish.angleFade;
    return fadeDegrees == 0 ? 1 : float(glm::smoothstep(0.0, fadeDegrees, cutoffDegrees - degrees));
}

Marking Decal::marking(const Level& level, TriangleId triangle) const
{
    if (spared.contains(triangle.surface))
        return Marking::None;
    const bool isDoubleSided = level.material(triangle.surface).doubleSided;
    const double facing = glm::dot(unitOr(areaVector(level.corners(triangle)), {}), axes.normal);
    const double least = std::cos(glm::radians(cutoffDegrees));
    if (reach != DecalReach::Seen && (onBacks ? isDoubleSided && -facing > least : facing > least))
        return Marking::Everywhere;
    if (reach != DecalReach::Facing && (isDoubleSided ? std::abs(facing) : facing) > least)
        return Marking::WhereSeen;
    return Marking::None;
}

Decal Decal::carriedBy(const glm::dmat4& motion) const
{
    const glm::dmat3 linear(motion);
    const glm::dvec3 right = linear * axes.right;
    const glm::dvec3 up = linear * axes.up;
    const glm::dvec3 normal = unitOr(glm::cross(right, up) * (glm::determinant(linear) < 0 ? -1.0 : 1.0), {});
    Decal decal = *this;
    decal.position = transformPoint(motion, position);
    if (normal == glm::dvec3(0))
        return decal;
    decal.axes = {glm::cross(glm::normalize(up), normal), glm::normalize(up), normal};
    const auto [least, most] = std::minmax({glm::length(right), glm::length(up)});
    if (const double growth = std::clamp(1.0, least, most); std::abs(growth - 1) > 1e-3) {
        decal.sizeMetres = glm::clamp(sizeMetres * growth, minSideMetres, maxSideMetres);
        decal.depthMetres = std::clamp(depthMetres * growth, minSideMetres, maxSideMetres);
    }
    return decal;
}

Decal placeDecal(const Level& level, const SurfacePoint& point, TexturePtr image, const DecalOptions& options)
{
    const glm::dvec2 size = glm::dvec2(image->size()) * options.widthMetres / double(image->size().x);
    return {.image = std::move(image),
            .anchorNode = level.surface(point.triangle.surface).node,
            .position = point.position,
            .axes = turned(uprightAxes(point.normal), glm::radians(options.rotationDegrees)),
            .sizeMetres = size,
            .depthMetres = std::max(size.x, size.y) * 0.6,
            .opacity = options.opacity,
            .onBacks = point.onBack,
            .reach = options.throughWalls ? DecalReach::ThroughWalls : DecalReach::Seen,
            .finish = options.finish,
            .asMesh = options.asMesh,
            .text = options.text};
}

} // namespace daub
