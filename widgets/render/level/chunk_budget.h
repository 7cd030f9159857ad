#pragma once

#include "widgets/render/level/chunk_words.h"

namespace daub {

/// A chunk that is in view.
struct ChunkDemand {
    BytesByLevel bytes{};
    double texelsPerPixel = 1; ///< At the chunk's nearest point to the camera.
};

/// The finest level to upload of each chunk, so that together they keep to the budget. All chunks get coarser in step;
/// if even the coarsest levels are too much, the furthest chunks get none.
std::vector<std::optional<int>> chooseChunkLevels(const std::vector<ChunkDemand>& demands, std::size_t budgetBytes);

} // namespace daub
