#pragma once

#include "core/export/export_page.h"
#include "core/export/pieces.h"

namespace daub {

/// The level-wide facts that decide where a layer can be exported as an ordinary material.
struct BakeFacts {
    BakeFacts() = default;
    BakeFacts(const Level& level, const Paint& paint);

    std::set<LayerId> opaqueLayers; ///< The layers whose tint and colour map are fully opaque.
    std::set<SurfaceId> backdrops;
};

/// The pages of one face in a BAKE atlas. Only parts where paint mixes get texels. Parts under one opaque layer become
/// plain pages. Unpainted parts are left out, and keep their material. Throws TooManyPieces.
std::vector<ExportPage> bakedAtlasPages(const Level& level, const Paint& paint, const Canvas& canvas,
                                        const BakeFacts& facts, PiecePrice price);

} // namespace daub
