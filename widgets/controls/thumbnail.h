#pragma once

#include "core/paint/layer.h"

#include <QIcon>

namespace daub {

/// The image on a plain ground, whole.
QIcon thumbnail(const QImage& image);
QIcon thumbnail(const TexturePtr& texture);
/// The layer's texture with its tint.
QIcon thumbnail(const Layer& layer);

QColor toQColor(glm::dvec4 srgb);
glm::dvec4 fromQColor(const QColor& color);

} // namespace daub
