#include "core/collision/scan/levelling.h"

#include "core/collision/scan/splat_shape.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <glm/gtc/quaternion.hpp>

#include <complex>

namespace daub {

namespace {

/// A splat that is flat enough to tell which way its surface faces. Which side is its front is not known.
struct Flake {
    glm::dvec3 position;
    glm::dvec3 normal;
    double area; ///< A table may have many more splats than the floor, and smaller ones.
};

/// The cosine of the angle by which a flake may be turned from its surface, about 15°.
constexpr double leastAgreement = 0.966;

Error noFloor()
{
    return Error(Tr::tr("no floor was found; turn the scan roughly upright, or level it by three points of its floor"));
}

std::vector<Flake> flakesOf(const Scan& scan, const VoxelPlacement& placement)
{
    constexpr std::size_t mostSamples = 1 << 16;
    const glm::dmat4 worldFromScan = placement.worldFromFile();
    const glm::dmat3 rotation = placement.rotation();
    const Box3 dense = scan.bounds.grown(glm::length(scan.bounds.size()) / 10);
    const double largestArea = std::pow(glm::length(scan.bounds.size()) / 30, 2);
    std::vector<Flake> flakes;
    for (std::size_t index = 0; index < scan.splats.size(); index += scan.splats.size() / mostSamples + 1) {
        const Gaussian& splat = scan.splats[index];
        if (const SplatShape shape(splat); splat.color.a >= 64 && shape.isFlat && dense.distanceTo(splat.position) == 0)
            flakes.push_back({transformPoint(worldFromScan, splat.position),
                              rotation * glm::dvec3(splat.axes()[shape.thinnestAxis]),
                              std::min(shape.area, largestArea)});
    }
    return flakes;
}

/// The sum of the normals that agree with `way`, each turned to its side.
glm::dvec3 normalsAlong(const std::vector<Flake>& flakes, glm::dvec3 way)
{
    glm::dvec3 sum(0);
    for (const Flake& flake : flakes)
        if (const double cosine = glm::dot(flake.normal, way); std::abs(cosine) > leastAgreement)
            sum += flake.normal * (cosine > 0 ? flake.area : -flake.area);
    return sum;
}

glm::dvec3 directionOf(glm::dvec3 sum)
{
    if (sum == glm::dvec3(0))
        throw noFloor();
    return glm::normalize(sum);
}

/// The direction within 45° of the vertical that most flakes face.
glm::dvec3 commonestUp(const std::vector<Flake>& flakes)
{
    glm::dvec3 best(0);
    for (int x = -4; x <= 4; ++x) {
        for (int z = -4; z <= 4; ++z) {
            const glm::dvec3 sum =
                x * x + z * z <= 16 ? normalsAlong(flakes, glm::normalize(glm::dvec3(x, 5, z))) : glm::dvec3(0);
            if (glm::length(sum) > glm::length(best) && sum.y > glm::length(sum) * std::sqrt(0.5))
                best = sum;
        }
    }
    for (int round = 0; round < 4; ++round)
        best = normalsAlong(flakes, directionOf(best));
    return directionOf(best);
}

/// The flakes in the lowest slab across `up` that holds a good part of what the fullest does. A ceiling or a table may
/// hold more than the floor.
std::vector<glm::dvec3> lowestPlane(const std::vector<Flake>& flakes, glm::dvec3 up, double thickness)
{
    std::vector<Flake> level;
    double allArea = 0;
    for (const Flake& flake : flakes) {
        allArea += flake.area;
        if (std::abs(glm::dot(flake.normal, up)) > leastAgreement)
            level.push_back(flake);
    }
    const auto heightOf = [up](const Flake& flake) { return glm::dot(flake.position, up); };
    std::ranges::sort(level, {}, heightOf);

    // A slab starts at each flake.
    struct Slab {
        std::span<const Flake> flakes;
        double area = 0;
    };
    std::vector<Slab> slabs;
    double area = 0;
    for (auto first = level.begin(), end = first; first != level.end(); area -= first->area, ++first) {
        for (; end != level.end() && heightOf(*end) <= heightOf(*first) + thickness; ++end)
            area += end->area;
        slabs.push_back({{first, end}, end - first >= 30 ? area : 0});
    }
    const double fullest = slabs.empty() ? 0 : std::ranges::max(slabs, {}, &Slab::area).area;
    if (!(fullest > allArea / 30))
        throw noFloor();
    const auto lowest = std::ranges::find_if(slabs, [&](const Slab& slab) { return slab.area > fullest / 4; });
    const Slab& best = *std::ranges::max_element(lowest, lowest + std::ssize(lowest->flakes), {}, &Slab::area);
    std::vector<glm::dvec3> points(best.flakes.size());
    std::ranges::transform(best.flakes, points.begin(), &Flake::position);
    return points;
}

struct Floor {
    glm::dvec3 point;
    glm::dvec3 up;
};

/// The plane that fits `points` by least squares, with distances taken along `up`.
Floor fittedTo(const std::vector<glm::dvec3>& points, glm::dvec3 up)
{
    const glm::dmat3 frame = glm::mat3_cast(glm::dquat({0, 1, 0}, up));
    glm::dvec3 middle(0);
    for (const glm::dvec3& point : points)
        middle += point / double(points.size());
    glm::dmat3 moments(0);
    for (const glm::dvec3& point : points)
        moments += glm::outerProduct((point - middle) * frame, (point - middle) * frame);
    const glm::dmat2 spread(moments[0].x, moments[0].z, moments[2].x, moments[2].z);
    if (!(glm::determinant(spread) > 0))
        throw noFloor();
    const glm::dvec2 slope = glm::inverse(spread) * glm::dvec2(moments[1].x, moments[1].z);
    return {middle, frame * glm::normalize(glm::dvec3(-slope.x, 1, -slope.y))};
}

Floor floorAmong(const std::vector<Flake>& flakes, double thickness)
{
    const glm::dvec3 up = commonestUp(flakes);
    std::vector<glm::dvec3> points = lowestPlane(flakes, up, thickness);
    Floor floor = fittedTo(points, up);
    // Narrow the slab down to the floor itself, without its rugs and the feet of its furniture.
    for (int round = 0; round < 3; ++round) {
        const auto distanceOf = [&](glm::dvec3 point) { return std::abs(glm::dot(point - floor.point, floor.up)); };
        const auto median = points.begin() + std::ssize(points) / 2;
        std::ranges::nth_element(points, median, {}, distanceOf);
        const double reach = 4 * distanceOf(*median) + thickness / 1000;
        points.clear();
        for (const Flake& flake : flakes)
            if (distanceOf(flake.position) <= reach && std::abs(glm::dot(flake.normal, floor.up)) > leastAgreement)
                points.push_back(flake.position);
        floor = fittedTo(points, floor.up);
    }
    return floor;
}

/// The least turn about y that squares up the walls, once `upright` has levelled them. 0 if they are not square.
double yawOfWalls(const std::vector<Flake>& flakes, const glm::dquat& upright)
{
    // Four times the angle is the same for all sides of a room.
    std::complex<double> sum;
    double count = 0;
    for (const Flake& flake : flakes) {
        if (const glm::dvec3 normal = upright * flake.normal; std::abs(normal.y) < 0.25) {
            sum += std::polar(1.0, 4 * std::atan2(normal.z, normal.x));
            ++count;
        }
    }
    return count >= 100 && std::abs(sum) > count / 4 ? std::arg(sum) / 4 : 0;
}

/// Turns the world by `turn`, and lowers it until `onFloor` is at y = 0.
VoxelPlacement putOnFloor(VoxelPlacement placement, const glm::dquat& turn, glm::dvec3 onFloor)
{
    // The numbers are rounded to suit the fields and the command.
    const glm::dmat3 before = placement.rotation();
    const glm::dquat rotation = turn * glm::dquat(glm::radians(placement.rotationDegrees));
    placement.rotationDegrees = glm::round(glm::degrees(glm::eulerAngles(rotation)) * 100.0) / 100.0 + 0.0;
    const glm::dmat3 made = placement.rotation() * glm::transpose(before);
    placement.offset = glm::round((made * placement.offset - glm::dvec3(0, (made * onFloor).y, 0)) * 1e4) / 1e4 + 0.0;
    return placement;
}

QString shellWord(QString word)
{
    if (word.startsWith('-'))
        word.prepend("./");
    static const QRegularExpression special("[^\\w./-]");
    return word.contains(special) ? '\'' + word.replace('\'', "'\\''") + '\'' : word;
}

} // namespace

VoxelPlacement levelled(const Scan& scan, const VoxelPlacement& placement)
{
    const std::vector<Flake> flakes = flakesOf(scan, placement);
    const Floor floor = floorAmong(flakes, glm::length(scan.bounds.size()) * placement.scale / 100);
    const glm::dquat upright(floor.up, {0, 1, 0});
    return putOnFloor(placement, glm::angleAxis(yawOfWalls(flakes, upright), glm::dvec3(0, 1, 0)) * upright,
                      floor.point);
}

VoxelPlacement levelledThrough(const VoxelPlacement& placement, const Triangle3& floor, glm::dvec3 above)
{
    const double size = glm::length(boundsOf(floor).size());
    if (!(areaOf(floor) > size * size / 50))
        throw Error(Tr::tr("the three points lie nearly in a line"));
    const glm::dvec3 normal = glm::normalize(areaVector(floor));
    return putOnFloor(placement, glm::dquat(glm::dot(normal, above - floor[0]) < 0 ? -normal : normal, {0, 1, 0}),
                      floor[0]);
}

VoxelPlacement scaledBy(VoxelPlacement placement, double factor)
{
    placement.scale *= factor;
    placement.offset *= factor;
    if (!(placement.scale >= VoxelPlacement::minScale && placement.scale <= VoxelPlacement::maxScale))
        throw Error(
            Tr::tr("the scale must be from %L1 to %L2").arg(VoxelPlacement::minScale).arg(VoxelPlacement::maxScale));
    return placement;
}

QString placingCommand(const QString& scanPath, const VoxelPlacement& placement)
{
    const auto number = [](double value) { return QString::number(value, 'g', 10); };
    const auto triple = [&](glm::dvec3 value) {
        return number(value.x) + ',' + number(value.y) + ',' + number(value.z);
    };
    return QStringList{"splat-transform",
                       shellWord(scanPath),
                       "-r",
                       triple(placement.rotationDegrees),
                       "-s",
                       number(placement.scale),
                       "-t",
                       triple(placement.offset),
                       shellWord(QFileInfo(scanPath).baseName() + "_placed.ply")}
        .join(' ');
}

} // namespace daub
