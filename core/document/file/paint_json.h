#pragma once

#include "core/base/json.h"
#include "core/document/file/tile_parts.h"
#include "core/paint/paint.h"

namespace daub {

// The members of project.json that describe paint.

/// Paint that is ready to be saved. It points into the Paint, which must outlive it.
struct WrittenPaint {
    std::vector<TexturePtr> textures;
    std::vector<ZipSource> tileParts;
    /// The list of canvases as JSON text. Parsed values would take more memory than the paint itself.
    QByteArray canvases;
};

/// Adds all members but "canvases" to `root`. `level` may be null if nothing is painted. Throws whatever
/// paintFromJson would.
WrittenPaint paintToJson(const Paint& paint, const Level* level, Json& root);

/// The binary parts of a project that the paint's JSON refers to.
struct PaintParts {
    std::vector<TexturePtr> textures;
    std::vector<SharedBytes> tiles;
    // In version 1, these two take the place of `tiles`.
    SharedBytes maskPool;
    SharedBytes decalPool;
};

/// What `field` leaves out is taken from `settings`.
PaintSettings settingsFromJson(const JsonField& field, const PaintSettings& settings = {});

/// The faces that the canvases are on, which the level must be built with.
GivenFaces paintedFacesOf(const JsonField& root);

/// Reads the paint, without drawing its decal layers.
Paint paintFromJson(const JsonField& root, const Level* level, const PaintParts& parts);

/// Throws whatever paintFromJson would, and builds nothing. `nextCanvas` gives the canvases one by one, and then null.
void checkPaintJson(const JsonField& root, const Level* level, const std::vector<TexturePtr>& textures,
                    const std::function<Json()>& nextCanvas);

} // namespace daub
