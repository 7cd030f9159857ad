#include "core/image/sky.h"

#include "core/base/error.h"
#include "core/base/io/files.h"
#include "core/base/parallel.h"

#include <numbers>

namespace daub {

namespace {

float luminanceOf(glm::vec3 light)
{
    return glm::dot(light, {0.2126F, 0.7152F, 0.0722F});
}

/// Cuts off the light that stands far above the rest, around the brightest pixel over the horizon, and returns it.
Sun takeOutSun(Panorama& panorama)
{
    const std::span above = std::span(panorama.pixels()).first(panorama.pixels().size() / 2);
    const auto brightest = int(std::ranges::max_element(above, {}, luminanceOf) - above.begin());
    const glm::dvec3 peak = directionOf(panorama, brightest % panorama.width(), brightest / panorama.width());
    std::vector<float> luminances(above.size());
    std::ranges::transform(above, luminances.begin(), luminanceOf);
    const auto median = luminances.begin() + std::ssize(luminances) / 2;
    std::ranges::nth_element(luminances, median);
    const float ceiling = 8 * *median;

    const double leastCosine = std::cos(glm::radians(12.0));
    Sun sun{glm::dvec3(0), glm::vec3(0)};
    for (int y = 0; y < panorama.height(); ++y) {
        for (int x = 0; x < panorama.width(); ++x) {
            glm::vec3& pixel = panorama.at(x, y);
            if (luminanceOf(pixel) <= ceiling || glm::dot(directionOf(panorama, x, y), peak) < leastCosine)
                continue;
            const glm::vec3 excess = pixel * (1 - ceiling / luminanceOf(pixel));
            const glm::vec3 share = excess * float(steradiansOf(panorama, y) / std::numbers::pi);
            pixel -= excess;
            sun.color += share;
            sun.direction += directionOf(panorama, x, y) * double(luminanceOf(share));
        }
    }
    sun.direction = unitOr(sun.direction, peak);
    return sun;
}

/// Averages the light around each direction, weighted by the cosine to the power of `sharpness`.
Panorama blurredAround(const Panorama& panorama, int width, float sharpness, const Progress& progress)
{
    std::vector<glm::vec4> directions; // With their solid angles.
    for (int y = 0; y < panorama.height(); ++y)
        for (int x = 0; x < panorama.width(); ++x)
            directions.emplace_back(directionOf(panorama, x, y), steradiansOf(panorama, y));
    const float leastCosine = std::pow(1e-3F, 1 / sharpness);
    Panorama result({width, width / 2});
    parallelFor(result.height(), progress, [&](std::size_t y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec3 centre = directionOf(result, x, int(y));
            glm::vec4 sum(0);
            for (std::size_t index = 0; index < directions.size(); ++index)
                if (const float cosine = glm::dot(centre, glm::vec3(directions[index])); cosine > leastCosine)
                    sum += glm::vec4(panorama.pixels()[index], 1) * std::pow(cosine, sharpness) * directions[index].w;
            result.at(x, int(y)) = glm::vec3(sum) / sum.w;
        }
    });
    return result;
}

} // namespace

Sky skyFrom(Panorama picture, const Progress& progress)
{
    Panorama sharpest = resized(picture, 512);
    Sky sky{std::move(picture), takeOutSun(sharpest)};
    for (Panorama* panorama : {&sky.picture, &sharpest})
        for (glm::vec3& light : std::span(panorama->row(0), panorama->pixels().size()))
            light = glm::min(light, 65000.0F); // The GPU holds it in half floats.
    const Panorama coarse = resized(sharpest, 64);
    sky.blurs = {sharpest,
                 resized(sharpest, 256),
                 resized(sharpest, 128),
                 blurredAround(coarse, 64, 80, progress.part(0, 0.6)),
                 blurredAround(coarse, 32, 12, progress.part(0.6, 0.9)),
                 blurredAround(coarse, 16, 1, progress.part(0.9, 1))};
    for (int y = 0; y < coarse.height(); ++y)
        for (int x = 0; x < coarse.width(); ++x)
            sky.meanLuminance += luminanceOf(coarse.at(x, y)) * float(steradiansOf(coarse, y) / 4 / std::numbers::pi);
    return sky;
}

SkyPtr loadSky(const QString& path, const Progress& progress)
{
    constexpr int widestPicture = 4096;
    return aboutFile(path, [&] {
        return std::make_shared<const Sky>(skyFrom(decodePanorama(readFile(path), widestPicture), progress));
    });
}

} // namespace daub
