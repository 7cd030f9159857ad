#pragma once

#include "core/export/export_page.h"

namespace daub {

/// Those whose tint and colour map let nothing through.
std::set<LayerId> opaqueLayersOf(const Paint& paint);

/// The pages of one face in a BAKE atlas. Only the parts where paint mixes get texels. Those under one opaque layer are
/// plain, and those that paint does not show on are left out, and keep their material. Throws TooManyPieces.
std::vector<ExportPage> bakedAtlasPages(const Level& level, const Paint& paint, const Canvas& canvas,
                                        const std::set<LayerId>& opaqueLayers);

} // namespace daub
