#pragma once

#include "editor/workspace/materials.h"
#include "editor/workspace/workspace.h"

#include <QMenu>

namespace daub {

/// Offers a file, a flat colour, a preset, or one of the built-in materials.
class MaterialMenu : public QMenu {
public:
    MaterialMenu(Workspace& workspace, const std::function<void(const Layer&)>& take, QWidget* parent);
};

} // namespace daub
