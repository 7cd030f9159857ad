#include "core/level/lights.h"

#include "core/gltf/asset.h"
#include "core/level/scene_reader.h"

#include <numbers>

namespace daub {

namespace {

/// How brightly a typical lamp lights what is around it, and the dimmest light that counts. 1 shows the full albedo.
constexpr double typicalBrightness = 0.5;
constexpr double dimmestBrightness = 0.01;

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// How far the lamp typically is from what it shines on, not counting its own fixture.
double throwMetresOf(const Lamp& lamp, const Level& level)
{
    constexpr int rays = 24;
    constexpr double fixtureMetres = 0.3;
    const double limit =
        std::min(glm::length(level.bounds().size()) + level.bounds().distanceTo(lamp.position), lamp.rangeMetres);
    const Visibility visibility = level.startingVisibility();
    std::vector<double> distances;
    for (int index = 0; index < rays; ++index) {
        const double cosine = std::lerp(1.0, std::max(lamp.coneCosines.y, -1.0), (index + 0.5) / rays);
        const glm::dvec3 aside = turned(uprightAxes(lamp.axis), index * 2 * std::numbers::pi / std::numbers::phi).right;
        const glm::dvec3 direction = lamp.axis * cosine + aside * std::sqrt(1 - cosine * cosine);
        const Ray ray{lamp.position + direction * fixtureMetres, direction};
        if (const std::optional<SurfacePoint> hit = level.rays().firstHit(ray, limit, visibility))
            distances.push_back(glm::distance(hit->position, lamp.position));
    }
    return distances.empty() ? std::max(level.bounds().distanceTo(lamp.position), 1.0) : medianOf(distances);
}

void addLight(LevelLights& lights, const JsonField& field, const glm::dmat4& worldFromNode)
{
    const glm::dvec3 color =
        (field["color"] ? field["color"].vector<3>(0, 1e30) : glm::dvec3(1)) * field["intensity"].number(0, 1e30, 1);
    const glm::dvec3 axis = unitOr(-glm::dvec3(worldFromNode[2]), {0, -1, 0});
    const QString type = field["type"].text();
    Lamp lamp{worldFromNode[3], axis, color};
    if (lamp.intensity() == 0 || !(glm::length(lamp.position) < maxCoordinate))
        return;
    if (type == "directional") {
        lights.sun = lights.sun.value_or(Sun{-axis, color / lamp.intensity() * double(Sun().color.r)});
        return;
    }
    if (const double range = field["range"].number(0, 1e30, 0); range > 0)
        lamp.rangeMetres = range;
    if (type == "spot") {
        const double outer =
            std::cos(field["spot"]["outerConeAngle"].number(0, std::numbers::pi, std::numbers::pi / 4));
        const double inner = std::cos(field["spot"]["innerConeAngle"].number(0, std::numbers::pi, 0));
        lamp.coneCosines = {std::max(inner, outer + 0.001), outer};
    }
    lights.lamps.push_back(lamp);
}

} // namespace

LevelLights lightsOf(const Level& level)
{
    const GltfAsset& asset = level.asset();
    if (!asset.json.contains("extensions") || !asset.json["extensions"].contains("KHR_lights_punctual"))
        return {};
    LevelLights lights;
    for (const auto& [node, worldFromNode] : placedNodes(asset)) {
        try {
            if (const JsonField index = asset["nodes"].element(node)["extensions"]["KHR_lights_punctual"]["light"])
                addLight(lights, asset["extensions"]["KHR_lights_punctual"]["lights"].element(index), worldFromNode);
        } catch (const Error&) {
            continue;
        }
    }
    if (lights.lamps.empty())
        return lights;

    std::vector<double> brightnesses(lights.lamps.size());
    std::ranges::transform(lights.lamps, brightnesses.begin(), [&](const Lamp& lamp) {
        return lamp.intensity() / (std::pow(throwMetresOf(lamp, level), 2) + Lamp::softnessSquareMetres);
    });
    const double scale = typicalBrightness / medianOf(brightnesses);
    for (Lamp& lamp : lights.lamps) {
        lamp.color *= scale;
        lamp.rangeMetres = std::min(lamp.rangeMetres, std::sqrt(lamp.intensity() / dimmestBrightness));
    }
    return lights;
}

} // namespace daub
