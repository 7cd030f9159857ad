#pragma once

#include "core/image/texture.h"

#include <QMenu>

namespace daub {

/// Offers a layer's texture: a built-in one, an image file, or none.
class TextureMenu : public QMenu {
    Q_OBJECT

public:
    explicit TextureMenu(QWidget* parent);

Q_SIGNALS:
    /// Null for a flat colour.
    void chosen(const daub::TexturePtr& texture);
};

} // namespace daub
