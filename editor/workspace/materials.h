#pragma once

#include "core/material/layer.h"
#include "editor/workspace/notices.h"

class QWidget;

namespace daub {

/// Loads the texture set that a file, a folder or a zip belongs to. Shows the error if that fails, and warns of maps
/// that are left out.
std::optional<Layer> openMaterial(QWidget* window, const QString& path, Notices& notices);
std::optional<Layer> chooseMaterial(QWidget* window, Notices& notices);

/// The folder of the layers that the user has saved to the library. It may not exist yet.
QString savedLayersFolder();

/// A material as a layer that is ready to paint with: soft enough for a faint stroke to show, and 2 m in size. A preset
/// or a saved layer is returned unchanged.
Layer newLayerOf(Layer material);

} // namespace daub
