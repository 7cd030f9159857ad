#pragma once

#include "core/export/export_page.h"
#include "core/level/level.h"

namespace daub {

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages);

/// Packs the pages that have the same base material and the same maps into as few sheets of up to 4096 pixels as hold
/// them, each page in a gutter.
std::vector<Sheet> packAtlas(const Level& level, const Paint& paint, const std::vector<ExportPage>& pages);

} // namespace daub
