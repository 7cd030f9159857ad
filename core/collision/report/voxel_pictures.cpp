#include "core/collision/report/voxel_pictures.h"

#include "core/base/parallel.h"
#include "core/collision/report/finding_view.h"

#include <QPainter>

#include <map>

namespace daub {
namespace {

QImage traced(const View& view, const std::function<glm::dvec3(const Ray&)>& colorAlong)
{
    QImage image(view.size.x, view.size.y, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    parallelFor(view.size.y, [&](std::size_t row) {
        for (int column = 0; column < view.size.x; ++column) {
            const glm::ivec3 color = 255.0 * colorAlong(view.rayThrough(glm::dvec2(column, row) + 0.5));
            pixels[row * view.size.x + column] = qRgb(color.r, color.g, color.b);
        }
    });
    return image;
}

} // namespace

QImage pictureOfVoxels(const PlacedVoxels& voxels, const View& view, std::optional<double> cutHeight, int smoothing)
{
    const QImage image = traced({view.camera, smoothing * view.size}, [&](const Ray& ray) -> glm::dvec3 {
        const std::optional<VoxelHit> hit = raycastBelow(voxels, ray, cutHeight);
        if (!hit)
            return {0.13, 0.15, 0.18};
        if (hit->startsInside)
            return {0.85, 0.58, 0.3};
        const double light = glm::dot(hit->normal * hit->normal, {0.62, 1, 0.78});
        const double facing = 0.7 + 0.3 * std::abs(glm::dot(hit->normal, ray.direction));
        return glm::dvec3(0.72, 0.78, 0.86) * light * facing;
    });
    return image.scaled(view.size.x, view.size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Storeys::Storeys(const WalkableFloor& floor, const std::vector<double>& goalHeights, double spacing)
{
    constexpr std::size_t mostStoreys = 12;
    constexpr double leastShare = 0.02;
    std::map<double, double> areas; // In columns, by the height to a tenth of a metre.
    double total = 0;
    for (const WalkableFloor::Patch& patch : floor.patches) {
        const glm::dvec2 size = patch.columns.size();
        areas[std::round(cornersOf(floor, patch)[0].y * 10) / 10] += size.x * size.y;
        total += size.x * size.y;
    }
    while (!areas.empty() && m_heights.size() < mostStoreys) {
        const double height =
            std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
        double area = 0;
        for (auto entry = areas.lower_bound(height - spacing); entry != areas.end() && entry->first < height + spacing;
             entry = areas.erase(entry))
            area += std::abs(entry->first - height) < spacing / 2 ? entry->second : 0;
        if (area >= leastShare * total || m_heights.empty())
            m_heights.push_back(height + 0.0);
    }
    m_heights.resize(std::max<std::size_t>(m_heights.size(), 1));
    for (const double height : goalHeights)
        if (std::abs(m_heights[indexOf(height)] - height) >= spacing && m_heights.size() < mostStoreys)
            m_heights.push_back(std::round(height * 10) / 10 + 0.0);
    std::ranges::sort(m_heights);
}

std::size_t Storeys::indexOf(double height) const
{
    return std::ranges::min_element(m_heights, {}, [&](double own) { return std::abs(own - height); }) -
           m_heights.begin();
}

QImage planOfStorey(const PlacedVoxels& voxels, const WalkableFloor& floor, const Storeys& storeys, std::size_t storey,
                    const View& view, double eyeHeight)
{
    const double height = storeys.heights()[storey];
    QImage image = traced(view, [&](const Ray& ray) -> glm::dvec3 {
        const std::optional<VoxelHit> hit =
            voxels.raycast({{ray.origin.x, height + eyeHeight, ray.origin.z}, {0, -1, 0}});
        if (!hit)
            return glm::dvec3(1);
        if (hit->startsInside)
            return {0.2, 0.22, 0.26};
        return glm::dvec3(std::clamp(0.5 + 0.3 * hit->distance / eyeHeight, 0.5, 0.93));
    });
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x8FD9A4));
    for (const WalkableFloor::Patch& patch : floor.patches) {
        const std::array<glm::dvec3, 4> corners = cornersOf(floor, patch);
        if (storeys.indexOf(corners[0].y) != storey)
            continue;
        QPolygonF outline;
        for (const glm::dvec3& corner : corners)
            if (const std::optional<glm::dvec2> pixel = view.pixelOf(corner))
                outline << QPointF(pixel->x, pixel->y);
        painter.drawPolygon(outline);
    }
    return image;
}

std::array<glm::dvec3, 4> cornersOf(const WalkableFloor& floor, const WalkableFloor::Patch& patch)
{
    const auto corner = [&](int bits) {
        const glm::dvec2 point = patch.columns.box().corner(bits);
        return transformPoint(floor.worldFromGround, {point.x, patch.height, point.y});
    };
    return {corner(0), corner(1), corner(3), corner(2)};
}

} // namespace daub
