#pragma once

#include "core/export/export_page.h"

namespace daub {

/// Something to pack. It gets a gutter, and lies in whole squares of 2^cleanMip pixels, so that up to that mip,
/// filtering reads nothing but itself.
struct PackItem {
    std::size_t id = 0;
    glm::ivec2 size{0};
    int cleanMip = 2; ///< From 2 to 4.

    int gutter() const { return 1 << (cleanMip - 1); }
};

/// Into as few sheets of up to 4096 pixels as hold them.
std::vector<Sheet> packItems(std::vector<PackItem> items);

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages);

/// Packs the baked pages that have the same base material and the same maps together.
std::vector<Sheet> packAtlas(const Level& level, const Paint& paint, const std::vector<ExportPage>& pages);

} // namespace daub
