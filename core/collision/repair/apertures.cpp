#include "core/collision/repair/apertures.h"

#include "core/collision/edits/voxel_boxes.h"

#include <numbers>

namespace daub {
namespace {

/// Sections that differ by less than this ratio of areas are through the same wall.
constexpr double sameWall = 1.2;

/// The rectangle around the empty space that a plane cuts through, in ground space.
struct Section {
    glm::dvec3 origin{};
    SurfaceAxes axes;
    Box2 extent; ///< Along `right` and `up`.

    double area() const { return extent.size().x * extent.size().y; }
    glm::dvec3 at(glm::dvec2 point) const { return origin + axes.right * point.x + axes.up * point.y; }
    bool isAlongGrid() const { return axes.normal == glm::round(axes.normal); }
};

/// None unless there is a rim in every direction, within `reach` voxels.
std::optional<Section> sectionAt(const Heightfield& heightfield, glm::dvec3 origin, glm::dvec3 normal, double reach)
{
    constexpr int rays = 32;
    Section section{origin, uprightAxes(normal)};
    const glm::dvec3 start = heightfield.toWorld(origin);
    for (int ray = 0; ray < rays; ++ray) {
        const double angle = 2 * std::numbers::pi * ray / rays;
        const glm::dvec2 way(std::cos(angle), std::sin(angle));
        const std::optional<VoxelHit> hit = heightfield.voxels().raycast(
            {start, glm::normalize(heightfield.toWorld(section.at(way)) - start)}, reach * heightfield.voxelMetres());
        if (!hit || hit->startsInside)
            return {};
        section.extent.add(way * hit->distance / heightfield.voxelMetres());
    }
    return section;
}

/// The grid's three axes, and then the normals of walls at every few degrees.
std::vector<glm::dvec3> normalsToTry()
{
    std::vector<glm::dvec3> normals{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int degrees = 2; degrees < 180; degrees += 2)
        if (const double angle = glm::radians(double(degrees)); degrees != 90)
            normals.emplace_back(std::cos(angle), 0, std::sin(angle));
    return normals;
}

Aperture boxThroughWall(const Heightfield& heightfield, const Section& narrowest, double reach)
{
    Box3 box;
    for (const double side : {-1.0, 1.0}) {
        std::optional<Section> section = narrowest;
        for (int done = 0;
             section && section->area() <= sameWall * narrowest.area() && done * heightfield.voxelMetres() < 1;
             ++done) {
            for (const glm::dvec2& corner : section->extent.grown(-0.01).corners())
                box.add(section->at(corner));
            section =
                sectionAt(heightfield, section->origin + side * narrowest.axes.normal, narrowest.axes.normal, reach);
        }
    }
    box = wholeVoxels(box);
    return {box, {{heightfield.toFile(box), true}}};
}

Aperture paneInWall(const Heightfield& heightfield, const Section& section)
{
    Aperture aperture;
    std::vector<glm::dvec3> corners;
    for (const glm::dvec2& corner : section.extent.corners()) {
        aperture.bounds.add(section.at(corner));
        corners.push_back(heightfield.toFile(section.at(corner)));
    }
    aperture.plug = {{Triangle3{corners[0], corners[1], corners[2]}, true},
                     {Triangle3{corners[1], corners[2], corners[3]}, true}};
    return aperture;
}

} // namespace

std::optional<Aperture> apertureOn(const Heightfield& heightfield, std::span<const glm::dvec3> trail, const Box3& mouth)
{
    const glm::dvec3 size = mouth.size();
    const double reach = 2 * glm::length(size);
    // A larger section goes through the room.
    const double largestArea = 3 * std::max({size.x * size.y, size.y * size.z, size.z * size.x});
    // A slanting cut through a straight wall may measure a little less, by rounding.
    const auto score = [](const Section& section) { return section.area() * (section.isAlongGrid() ? 1 : sameWall); };
    std::optional<Section> narrowest;
    for (const glm::dvec3& normal : normalsToTry()) {
        for (std::size_t index = 1; index < trail.size(); ++index) {
            const glm::dvec3 origin = glm::floor(trail[index]) + 0.5;
            if (glm::dot(trail.front() - origin, normal) * glm::dot(trail.back() - origin, normal) >= 0)
                continue;
            if (const std::optional<Section> section = sectionAt(heightfield, origin, normal, reach);
                section && section->area() < largestArea && (!narrowest || score(*section) < score(*narrowest)))
                narrowest = section;
        }
    }
    if (!narrowest)
        return {};
    return narrowest->isAlongGrid() ? boxThroughWall(heightfield, *narrowest, reach)
                                    : paneInWall(heightfield, *narrowest);
}

} // namespace daub
