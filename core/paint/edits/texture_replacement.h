#pragma once

#include "core/paint/paint.h"

namespace daub {

/// Whether `texture` came from the same file as `fresh`, but has different bytes.
bool isOlderVersion(const TexturePtr& texture, const Texture& fresh);
/// The images of all layers and their rules, decals and ribbons.
std::vector<TexturePtr> imagesOf(const Paint& paint);
/// Whether any image of `paint` is an older version of `fresh`.
bool usesOlderVersion(const Paint& paint, const Texture& fresh);

/// Gives `fresh` to the layers, decals and ribbons whose texture came from its file, and draws those decals again.
PaintEdit replaceTexture(const Level& level, const Paint& paint, const TexturePtr& fresh);

} // namespace daub
