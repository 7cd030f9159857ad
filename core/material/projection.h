#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace daub {

// How a layer's maps are laid on a surface. Each function has a counterpart in shaders/splat_blend.glsl.

/// The tiling that a layer has on one face, once Auto has been decided.
enum class Projection { Uv, Planar, Triplanar };

/// What automatic tiling has decided for a face. Shaders and exported meshes hold these numbers.
enum class FaceTiling {
    Uv,
    Planar,
    Triplanar,
    WrappingUv, ///< UVs that jump by whole repeats, as round a tower. A layer that would show a seam is triplanar.
};

inline constexpr std::array faceTilingNames{"uv", "planar", "triplanar", "wrappingUv"};

/// The weight of each axis's projection. Two projections blend only where the normal is 37 to 53 degrees off an axis.
inline glm::vec3 triplanarShares(glm::vec3 normal)
{
    const glm::vec3 size = glm::abs(normal);
    const glm::vec3 excess = glm::max(size - 0.75F * std::max({size.x, size.y, size.z}), 0.0F);
    return excess * excess / std::max(glm::dot(excess, excess), 1e-20F);
}

/// Maps world positions to tiling coordinates, upright and not mirrored as seen from that side of the axis. It matches
/// the planar tiling of a face whose normal lies along the axis.
inline glm::dmat3x2 triplanarAxes(int axis, bool isPositive)
{
    const double side = isPositive ? 1 : -1;
    const glm::dvec3 across = axis == 0 ? glm::dvec3(0, 0, -side) : glm::dvec3(side, 0, 0);
    const glm::dvec3 down = axis == 1 ? glm::dvec3(0, 0, 1) : glm::dvec3(0, -1, 0);
    return glm::transpose(glm::dmat2x3(across, down));
}

/// The directions in which a normal map's red and green tilt `normal`, from how the position and the map's coordinates
/// change over two steps along the surface. This needs no tangents, and holds where the map or the object is mirrored.
inline glm::mat2x3 tiltAxes(glm::vec3 normal, const glm::mat2x3& positionSteps, const glm::mat2& uvSteps)
{
    const glm::vec3 first = glm::cross(positionSteps[1], normal);
    const glm::vec3 second = glm::cross(normal, positionSteps[0]);
    const float side = glm::dot(positionSteps[0], first) < 0 ? -1 : 1;
    const auto unit = [&](glm::vec3 way) { return way * (side / std::sqrt(std::max(glm::dot(way, way), 1e-36F))); };
    return {unit(first * uvSteps[0].x + second * uvSteps[1].x), -unit(first * uvSteps[0].y + second * uvSteps[1].y)};
}

/// Applies a normal map to `normal`. `tilt` is the tangential part of the map's normal, in world space.
inline glm::vec3 tiltedNormal(glm::vec3 normal, glm::vec3 tilt, float strength)
{
    return glm::normalize(normal * std::sqrt(std::max(1 - glm::dot(tilt, tilt), 1e-4F)) + tilt * strength);
}

/// All patterns below repeat after this many repeats of the texture, so that shaders can keep coordinates small.
inline constexpr double patternPeriod = 256;

/// Smooth value noise from 0 to 1, with a random value at each integer lattice point.
inline float latticeNoise(glm::dvec2 point)
{
    const glm::dvec2 corner = glm::floor(point);
    const glm::ivec2 cell = glm::mod(corner, 64.0);
    const auto random = [&](int x, int y) {
        std::uint32_t bits =
            std::uint32_t((cell.x + x) & 63) * 1597334677U + std::uint32_t((cell.y + y) & 63) * 1013904223U;
        bits = (bits ^ (bits >> 15U)) * 1821285621U;
        return float((bits ^ (bits >> 13U)) & 1023U) / 1023;
    };
    const glm::vec2 way = glm::smoothstep(0.0F, 1.0F, glm::vec2(point - corner));
    return glm::mix(glm::mix(random(0, 0), random(1, 0), way.x), glm::mix(random(0, 1), random(1, 1), way.x), way.y);
}

/// A noise height for a layer that blends by height but has no height map. `footprint` is a pixel's size in repeats.
inline float noiseHeight(glm::dvec2 uv, float footprint)
{
    const float noise = 0.6F * latticeNoise(uv * 6.0) + 0.4F * latticeNoise(uv * 19.0);
    return std::clamp(0.5F + (noise - 0.5F) * 2 * std::max(1 - 8 * footprint, 0.0F), 0.0F, 1.0F);
}

/// Variation divides the surface into winding bands, each with its own shift of the texture. The result's integer part
/// is the band's index, and its fraction is the blend towards the next band.
inline float variationBand(glm::dvec2 uv, float variation)
{
    const float place = latticeNoise(uv * 0.5) * 8 * variation;
    return std::floor(place) + glm::smoothstep(0.3F, 0.7F, glm::fract(place));
}

inline glm::dvec2 variationShift(int band)
{
    return glm::dvec2(0.7548777, 0.5698403) * double(band);
}

/// Large patches that are a little lighter or darker, which break up the even tone of a distant texture.
inline float variationShade(glm::dvec2 uv, float variation)
{
    return 1 + (latticeNoise(uv * 0.25 + 17.5) - 0.5F) * 0.3F * variation;
}

} // namespace daub
