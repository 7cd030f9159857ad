#include "core/collision/scan/scan.h"

#include "core/base/error.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace daub {

namespace {

/// Fainter splats are haze, and are not picked.
constexpr int leastOpacity = 80;

} // namespace

glm::mat3 Gaussian::axes() const
{
    return glm::mat3_cast(glm::normalize(glm::quat(rotation[3], rotation[0], rotation[1], rotation[2])));
}

Scan::Scan(std::vector<Gaussian> all) : splats(std::move(all))
{
    std::erase_if(splats, [](const Gaussian& splat) {
        constexpr float farthest = 1e9;
        const bool isInReach = std::abs(splat.position.x) < farthest && std::abs(splat.position.y) < farthest &&
                               std::abs(splat.position.z) < farthest;
        return splat.color.a == 0 || !isInReach;
    });
    if (splats.empty())
        throw Error(Tr::tr("the scan has no splats that show"));
    constexpr std::size_t mostSamples = 1 << 16;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<float> values;
        for (std::size_t index = 0; index < splats.size(); index += splats.size() / mostSamples + 1)
            values.push_back(splats[index].position[axis]);
        const auto ranked = [&](std::size_t rank) {
            std::ranges::nth_element(values, values.begin() + std::ptrdiff_t(rank));
            return values[rank];
        };
        bounds.min[axis] = ranked(values.size() / 100);
        bounds.max[axis] = ranked(values.size() - 1 - values.size() / 100);
    }
}

std::optional<double> Scan::pick(const Ray& ray, glm::dvec4 plane) const
{
    const double leastCosine = std::cos(glm::radians(1.0));
    std::optional<double> nearest;
    // This runs as the pointer moves, so a dense scan is subsampled. It still has splats within any degree.
    constexpr std::size_t mostTried = 1 << 19;
    for (std::size_t index = 0; index < splats.size(); index += splats.size() / mostTried + 1) {
        const Gaussian& splat = splats[index];
        const glm::dvec3 offset = glm::dvec3(splat.position) - ray.origin;
        const double along = glm::dot(offset, ray.direction);
        if (along * std::abs(along) > glm::dot(offset, offset) * leastCosine * leastCosine &&
            splat.color.a >= leastOpacity && glm::dot(plane, glm::dvec4(splat.position, 1)) <= 0)
            nearest = std::min(nearest.value_or(along), along);
    }
    return nearest;
}

glm::dvec3 Scan::middleAround(glm::dvec3 point, double radius) const
{
    glm::dvec4 sum(0);
    for (const Gaussian& splat : splats)
        if (splat.color.a >= leastOpacity && glm::distance(glm::dvec3(splat.position), point) < radius)
            sum += glm::dvec4(splat.position, 1);
    return sum.w > 0 ? glm::dvec3(sum) / sum.w : point;
}

} // namespace daub
