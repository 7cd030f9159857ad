#pragma once

#include "editor/workspace/workspace.h"

namespace daub {

// What becomes of an image from the library.

/// One with transparent parts is meant as a decal, and any other as a layer.
bool looksLikeDecal(const Texture& image);

/// Makes the layer with this texture the active one, and adds it if there is none.
void useAsLayer(Workspace& workspace, const TexturePtr& image);
/// Hands it to the decal tool.
void useAsDecal(Workspace& workspace, const TexturePtr& image);
/// Stamps it where `ray` meets the level, or fills the face there with it.
void dropOnLevel(Workspace& workspace, const TexturePtr& image, const Ray& ray);

} // namespace daub
