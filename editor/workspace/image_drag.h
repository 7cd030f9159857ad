#pragma once

#include "core/material/layer.h"

#include <QMimeData>

#include <functional>

class QWidget;

namespace daub {

/// Loads an entry of the library as a material. On failure it shows a message, and returns none. An entry that
/// is a project adds its layers itself, and returns none too.
using MaterialSource = std::function<std::optional<Layer>()>;

/// What a drag from the library carries. The caller owns it.
QMimeData* makeImageDrag(const MaterialSource& source);
/// Lets `widget` accept drags from the library. `take` gets the material, and where in the widget it was dropped.
void acceptImageDrops(QWidget& widget, std::function<void(const Layer&, QPointF)> take);

} // namespace daub
