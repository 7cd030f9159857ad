#pragma once

#include "core/export/export_page.h"

namespace daub {

/// A rectangle to pack. It gets a gutter, and is aligned to squares of 2^cleanMip pixels, so that its neighbours do not
/// bleed into it up to that mip.
struct PackItem {
    std::size_t id = 0;
    glm::ivec2 size{0};
    int cleanMip = 2; ///< From 2 to 4.

    int gutter() const { return 1 << (cleanMip - 1); }
};

/// Packs `items` into as few sheets as possible, of up to 4096 pixels a side.
std::vector<Sheet> packItems(std::vector<PackItem> items);

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages);

/// Packs the baked pages that have the same base material and the same maps together.
std::vector<Sheet> packAtlas(const Level& level, const Paint& paint, const std::vector<ExportPage>& pages);

} // namespace daub
