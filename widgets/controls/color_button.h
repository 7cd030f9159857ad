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

Q_SIGNALS: /// While the dialog is open. The preview ends before the edit comes, and also if there is none.
    void previewed(glm::dvec4 color);
    void previewEnded();
    void edited(glm::dvec4 color);

private:
    QColor m_color;
};

} // namespace daub
