#pragma once

#include "core/material/layer.h"

#include <QIcon>

namespace daub {

/// A copy of `texture` that is just large enough for a thumbnail. Thread-safe.
QImage shrunk(const Texture& texture);

/// A layer's preview: a lit ball if it has a normal map, and otherwise its shrunk texture. Thread-safe.
QImage previewOf(const Layer& material);
/// An icon of the whole image on a plain background.
QIcon thumbnail(const QImage& image);
QIcon thumbnail(const TexturePtr& texture);
/// The layer's texture with its tint.
QIcon thumbnail(const Layer& layer);

QColor toQColor(glm::dvec4 srgb);
glm::dvec4 fromQColor(const QColor& color);

} // namespace daub
