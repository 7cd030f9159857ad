#include "core/paint/canvas/face_map.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <cmath>

namespace daub {

namespace {

Triangle2 texelCorners(const Surface& surface, const CanvasFrame& frame, std::uint32_t triangle)
{
    Triangle2 corners{};
    std::ranges::transform(surface.vertices(triangle), corners.begin(), [&](std::uint32_t vertex) {
        return frame.texelFromObject * glm::dvec4(surface.mesh->positions[vertex], 1);
    });
    return corners;
}

std::vector<NumberedTriangle> inTexelSpace(const Level& level, FaceId face, const CanvasFrame& frame)
{
    std::vector<NumberedTriangle> triangles;
    triangles.reserve(level.triangles(face).size());
    for (const std::uint32_t triangle : level.triangles(face))
        triangles.push_back({texelCorners(level.surface(face.surface), frame, triangle), triangle});
    return triangles;
}

} // namespace

FaceMap::FaceMap(const Level& level, FaceId face, const CanvasFrame& frame)
    : m_face(face), m_frame(frame), m_triangles(inTexelSpace(level, face, frame)),
      m_texelFromWorld(frame.texelFromObject * invertedPlacement(level.surface(face.surface).worldFromObject)),
      m_hasUvs(level.surface(face.surface).mesh->hasUvSet(0)), m_region(level.regionOf(face))
{
    const glm::dmat2x4 rows = glm::transpose(m_texelFromWorld);
    glm::dvec3 axis = unitOr(glm::cross(glm::dvec3(rows[1]), glm::dvec3(rows[0])), {0, 1, 0});
    glm::dvec3 facing(0);
    for (const std::uint32_t triangle : level.triangles(face)) {
        const Triangle3 corners = level.corners({face.surface, triangle});
        facing += areaVector(corners);
        for (const glm::dvec3& corner : corners)
            m_heights.add(Box<1>::Point(glm::dot(corner, axis)));
    }
    if (glm::dot(axis, facing) < 0) {
        axis = -axis;
        m_heights = {-m_heights.max, -m_heights.min};
    }
    m_worldFromTexel =
        glm::affineInverse(glm::transpose(glm::dmat4(rows[0], rows[1], glm::dvec4(axis, 0), glm::dvec4(0, 0, 0, 1))));

    const SurfaceAxes upright = uprightAxes(axis);
    const glm::dmat3x2 planarFromWorld = glm::transpose(glm::dmat2x3(upright.right, -upright.up));
    m_planarFromTexel = planarFromWorld * glm::dmat3(glm::dvec3(m_worldFromTexel[0]), glm::dvec3(m_worldFromTexel[1]),
                                                     glm::dvec3(m_worldFromTexel[3]));
    m_planarFromTexel = frame.planarFromTexel.value_or(m_planarFromTexel);
    m_region.metresPerUv = frame.metresPerUv.value_or(m_region.metresPerUv);
}

Projection FaceMap::projectionOf(const Layer& layer) const
{
    if (layer.tiling == Tiling::Planar || layer.tiling == Tiling::Triplanar)
        return layer.tiling == Tiling::Planar ? Projection::Planar : Projection::Triplanar;
    if (layer.tiling == Tiling::Uv)
        return m_hasUvs ? Projection::Uv : Projection::Planar;
    const FaceTiling automatic = automaticTiling();
    if (automatic == FaceTiling::WrappingUv)
        return layer.repeatsWithUvs() ? Projection::Uv : Projection::Triplanar;
    return Projection(automatic);
}

FaceTiling FaceMap::automaticTiling() const
{
    if (m_frame.automaticTiling)
        return *m_frame.automaticTiling;
    if (m_region.isFlat)
        return m_region.uvsRepeatWell ? FaceTiling::Uv : FaceTiling::Planar;
    if (!m_region.uvsRepeatWell || m_region.seams == UvSeams::Visible)
        return FaceTiling::Triplanar;
    return m_region.seams == UvSeams::None ? FaceTiling::Uv : FaceTiling::WrappingUv;
}

double FaceMap::repeatsOf(const Layer& layer) const
{
    if (layer.sizeMetres == 0)
        return layer.scale;
    const double metresPerUnit = projectionOf(layer) == Projection::Uv ? m_region.metresPerUv : 1;
    return std::clamp(layer.scale * metresPerUnit / layer.sizeMetres, Layer::minScale, Layer::maxScale);
}

Triangle2 FaceMap::texelsOf(const Level& level, std::uint32_t triangle) const
{
    return texelCorners(level.surface(m_face.surface), m_frame, triangle);
}

MappedTriangle FaceMap::mapped(const Level& level, std::uint32_t triangle, const PixelGrid& grid) const
{
    const Surface& surface = level.surface(m_face.surface);
    const Triangle3 world = surface.worldTriangle(triangle);
    Triangle2 corners = texelCorners(surface, m_frame, triangle);
    for (glm::dvec2& corner : corners)
        corner = (corner - grid.origin) / grid.step;
    const glm::dmat3 weights = weightsFromPoint(corners);
    // Measured from the first corner, because the level may lie far from the origin.
    const auto offsetAt = [&](glm::dvec3 at) { return (world[1] - world[0]) * at.y + (world[2] - world[0]) * at.z; };
    const glm::dmat3 worldFromTexel(offsetAt(weights[0]), offsetAt(weights[1]), offsetAt(weights[2]) + world[0]);
    return {surface.vertices(triangle), world, unitOr(areaVector(world), {}), weights, worldFromTexel, triangle};
}

std::array<glm::dvec3, 2> FaceMap::texelGradients() const
{
    const glm::dmat2x4 rows = glm::transpose(m_texelFromWorld);
    return {glm::dvec3(rows[0]), glm::dvec3(rows[1])};
}

glm::dvec2 FaceMap::texelsPerMetre() const
{
    const auto [alongX, alongY] = texelGradients();
    return {glm::length(alongX), glm::length(alongY)};
}

Box3 FaceMap::worldBounds(const Rect& area) const
{
    return transformBox(m_worldFromTexel, {{area.min, m_heights.min.x}, {area.max, m_heights.max.x}});
}

} // namespace daub
