#pragma once

#include "core/material/layer.h"

#include <QIcon>

namespace daub {

/// A copy that is just large enough for a thumbnail. Any thread may make it.
QImage shrunk(const Texture& texture);

/// A lit ball of a layer that has a normal map, and otherwise its texture, shrunk. Any thread may make it.
QImage previewOf(const Layer& material);
/// The image on a plain ground, whole.
QIcon thumbnail(const QImage& image);
QIcon thumbnail(const TexturePtr& texture);
/// The layer's texture with its tint.
QIcon thumbnail(const Layer& layer);

QColor toQColor(glm::dvec4 srgb);
glm::dvec4 fromQColor(const QColor& color);

} // namespace daub
