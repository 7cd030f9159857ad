#pragma once

#include "core/export/export_page.h"

namespace daub {

/// What decides, for all faces, where a layer can be an ordinary material.
struct BakeFacts {
    BakeFacts() = default;
    BakeFacts(const Level& level, const Paint& paint);

    std::set<LayerId> opaqueLayers; ///< Their tint and colour map let nothing through.
    std::set<SurfaceId> backdrops;
};

/// The pages of one face in a BAKE atlas. Only the parts where paint mixes get texels. Those under one opaque layer are
/// plain, and those that paint does not show on are left out, and keep their material. Throws TooManyPieces.
std::vector<ExportPage> bakedAtlasPages(const Level& level, const Paint& paint, const Canvas& canvas,
                                        const BakeFacts& facts);

} // namespace daub
