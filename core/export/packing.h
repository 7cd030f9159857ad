#pragma once

#include "core/export/bake/page_baker.h"

namespace daub {

std::vector<Sheet> sheetPerPage(const std::vector<ExportPage>& pages);

/// Packs the pages of each base material into as few sheets of up to 4096 pixels as hold them, each page in a gutter.
std::vector<Sheet> packAtlas(const Level& level, const std::vector<ExportPage>& pages);

/// The sheet's images, with each page as `bake` gives it. That is called on all cores.
BakedPage bakeSheet(const Sheet& sheet, const std::vector<ExportPage>& pages,
                    const std::function<BakedPage(const ExportPage&)>& bake);

} // namespace daub
