#include "core/collision/scan/scan_order.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <numeric>

namespace daub {
namespace {

/// An approximate fixed-point log2, read from the float's bits, with `fractionBits` bits after the point.
int roughLog2(float value, int fractionBits)
{
    return int(std::bit_cast<std::uint32_t>(std::abs(value)) >> (23 - fractionBits)) - (127 << fractionBits);
}

std::vector<std::uint32_t> mostProminent(const Scan& scan, const ScanView& view)
{
    // A rank is the logarithm of a splat's share of the picture, in eighths of an octave.
    constexpr int rankCount = 1024;
    constexpr float ranksPerSizeStep = 8 * Gaussian::logSizeStep / std::numbers::ln2_v<float>;
    std::vector<std::uint16_t> ranks(scan.splats.size());
    std::vector<std::size_t> counts(rankCount);
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        const auto& [position, color, sizes, rotation] = scan.splats[index];
        const glm::vec3 offset = position - view.eye;
        const int area = sizes[0] + sizes[1] + sizes[2] - std::min({sizes[0], sizes[1], sizes[2]});
        // Splats behind the eye still count a little, since the view may turn before the next order is ready.
        const int behind = glm::dot(offset, view.forward) < 0 ? 48 : 0;
        const int rank =
            int(float(area) * ranksPerSizeStep) + roughLog2(float(color.a) / glm::dot(offset, offset), 3) - behind;
        ++counts[ranks[index] = std::uint16_t(std::clamp(rank, 0, rankCount - 1))];
    }
    int lowest = rankCount - 1;
    std::size_t room = view.budget;
    for (; counts[lowest] < room; --lowest)
        room -= counts[lowest];
    // The lowest rank that is kept is thinned out evenly.
    std::vector<std::uint32_t> kept;
    kept.reserve(view.budget);
    std::size_t share = 0;
    for (std::uint32_t index = 0; index < ranks.size(); ++index) {
        share += ranks[index] == lowest ? room : 0;
        if (ranks[index] > lowest || share >= counts[lowest])
            kept.push_back(index);
        share -= share >= counts[lowest] ? counts[lowest] : 0;
    }
    return kept;
}

} // namespace

std::vector<std::uint32_t> drawingOrder(const Scan& scan, const ScanView& view)
{
    std::vector<std::uint32_t> chosen;
    if (scan.splats.size() > view.budget && view.budget > 0) {
        chosen = mostProminent(scan, view);
    } else {
        chosen.resize(std::min(scan.splats.size(), view.budget));
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    // A counting sort on depths that are told apart to one part in 8,192, from a thousandth to a million.
    constexpr int fractionBits = 13;
    constexpr int keyCount = 30 << fractionBits;
    std::vector<std::uint32_t> keys(chosen.size());
    std::vector<std::uint32_t> starts(keyCount + 1);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const float depth = std::max(0.0F, glm::dot(scan.splats[chosen[index]].position - view.eye, view.forward));
        keys[index] = std::clamp((20 << fractionBits) - roughLog2(depth, fractionBits), 0, keyCount - 1);
        ++starts[keys[index] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> order(chosen.size());
    for (std::size_t index = 0; index < keys.size(); ++index)
        order[starts[keys[index]]++] = chosen[index];
    return order;
}

} // namespace daub
