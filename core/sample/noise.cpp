#include "core/sample/noise.h"

#include <array>
#include <cmath>

namespace daub {

namespace {

glm::ivec2 wrapped(glm::ivec2 cell, glm::ivec2 cells)
{
    return (cell % cells + cells) % cells;
}

float valueNoise(glm::vec2 uv, glm::ivec2 cells, std::uint32_t seed)
{
    const glm::vec2 point = uv * glm::vec2(cells);
    const glm::vec2 corner = glm::floor(point);
    const glm::ivec2 low = wrapped(corner, cells);
    const glm::ivec2 high(low.x + 1 == cells.x ? 0 : low.x + 1, low.y + 1 == cells.y ? 0 : low.y + 1);
    const glm::vec2 t = glm::smoothstep(0.0F, 1.0F, point - corner);
    const float top = glm::mix(randomAt(low, seed), randomAt({high.x, low.y}, seed), t.x);
    const float bottom = glm::mix(randomAt({low.x, high.y}, seed), randomAt(high, seed), t.x);
    return glm::mix(top, bottom, t.y) * 2 - 1;
}

} // namespace

float randomAt(glm::ivec2 cell, std::uint32_t seed)
{
    std::uint32_t bits = std::uint32_t(cell.x) * 0x9E3779B1U + std::uint32_t(cell.y) * 0x7F4A7C15U + seed * 0x2545F491U;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ (bits >> 15)) * 0x6C8E9CF5U;
    return float(bits >> 8) / float(1 << 24);
}

float noise(glm::vec2 uv, glm::ivec2 cells, int octaves, std::uint32_t seed)
{
    float sum = 0;
    float strength = 0.7F;
    for (int octave = 0; octave < octaves; ++octave) {
        // Moving each octave keeps their grids from lining up.
        sum += strength * valueNoise(uv + 0.137F * float(octave), cells << octave, seed * 16 + octave);
        strength *= 0.55F;
    }
    return sum;
}

Cell pebbleAt(glm::vec2 uv, int cells, std::uint32_t seed)
{
    const glm::vec2 point = uv * float(cells);
    std::array<glm::vec2, 9> sites{};
    Cell cell{0, 1, glm::vec2(9)};
    for (int index = 0; index < 9; ++index) {
        const glm::ivec2 square = glm::ivec2(glm::floor(point)) + glm::ivec2(index % 3 - 1, index / 3 - 1);
        const glm::ivec2 id = wrapped(square, glm::ivec2(cells));
        sites[index] = glm::vec2(square) + 0.15F + 0.7F * glm::vec2(randomAt(id, seed), randomAt(id, seed + 1)) - point;
        if (glm::dot(sites[index], sites[index]) < glm::dot(cell.local, cell.local))
            cell = {randomAt(id, seed + 2), 1, -sites[index]};
    }
    for (const glm::vec2& site : sites)
        if (site != -cell.local)
            cell.inset =
                roundedMin(cell.inset, glm::dot((site - cell.local) / 2.0F, glm::normalize(site + cell.local)), 0.16F);
    cell.inset /= float(cells);
    return cell;
}

} // namespace daub
