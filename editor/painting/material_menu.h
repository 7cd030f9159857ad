#pragma once

#include "editor/workspace/materials.h"

#include <QMenu>

namespace daub {

/// Offers a file, a flat colour, or one of the built-in materials.
class MaterialMenu : public QMenu {
public:
    MaterialMenu(Notices& notices, const std::function<void(const Layer&)>& take, QWidget* parent);
};

} // namespace daub
