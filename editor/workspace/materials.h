#pragma once

#include "core/material/layer.h"
#include "editor/workspace/notices.h"

class QWidget;

namespace daub {

/// Loads the set that a file, a folder or a zip belongs to. It shows the error if it cannot, and warns of maps that it
/// leaves out.
std::optional<Layer> openMaterial(QWidget* window, const QString& path, Notices& notices);
std::optional<Layer> chooseMaterial(QWidget* window, Notices& notices);

/// Where the library keeps the layers that the user has saved. It may not be there yet.
QString savedLayersFolder();

/// A material as a layer that is ready to paint with: soft enough for a faint stroke to show, and 2 m in size. A whole
/// layer stays as it is.
Layer newLayerOf(Layer material);

} // namespace daub
