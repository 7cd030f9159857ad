#pragma once

#include <QPushButton>

#include <glm/glm.hpp>

namespace daub {

/// Shows an sRGB colour, and opens a dialog to change it.
class ColorButton : public QPushButton {
    Q_OBJECT

public:
    ColorButton();

    /// Emits nothing.
    void setColor(glm::dvec4 color);

Q_SIGNALS:
    /// Emitted while the dialog is open. previewEnded() follows, before edited() or on cancelling.
    void previewed(glm::dvec4 color);
    void previewEnded();
    void edited(glm::dvec4 color);

private:
    QColor m_color;
};

} // namespace daub
