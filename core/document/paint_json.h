#pragma once

#include "core/document/tile_pool.h"
#include "core/paint/paint.h"

namespace daub {

// The members of project.json that describe paint.

/// In all masks and decal pixels together, counting each place that a shared tile is used in.
inline constexpr qint64 maxProjectTiles = qint64(1) << 27;

/// What those members refer to.
struct PaintParts {
    std::vector<TexturePtr> textures;
    QByteArray maskTiles;
    QByteArray decalTiles;
};

/// Adds the members to `root`. `level` may be null if nothing is painted.
PaintParts paintToJson(const Paint& paint, const Level* level, Json& root);

/// The faces that the canvases are on, which the level must be built with.
GivenFaces paintedFacesOf(const JsonField& root);

/// The decal layers are left to be drawn.
Paint paintFromJson(const JsonField& root, const Level* level, const PaintParts& parts);
/// Throws whatever paintFromJson would, and builds nothing.
void checkPaintJson(const JsonField& root, const Level* level, const PaintParts& parts);

} // namespace daub
