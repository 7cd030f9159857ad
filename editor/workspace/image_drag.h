#pragma once

#include "core/image/texture.h"

#include <QMimeData>

#include <functional>

class QWidget;

namespace daub {

/// An image of the library: one that is in memory, or a file that is read when it is used.
struct LibraryImage {
    TexturePtr texture;
    QString path;

    /// Null, after a message over `window`, if the file cannot be read.
    TexturePtr open(QWidget* window) const;
};

/// What a drag from the library carries. The caller owns it.
QMimeData* makeImageDrag(const LibraryImage& image);

/// Lets `widget` take such drags. `take` gets the image, and where in the widget it was dropped.
void acceptImageDrops(QWidget& widget, std::function<void(const TexturePtr&, QPointF)> take);

} // namespace daub
