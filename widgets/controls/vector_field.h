#pragma once

#include "widgets/controls/number_field.h"

namespace daub {

/// Three boxes for typing X, Y and Z.
class VectorField : public QWidget {
    Q_OBJECT

public:
    VectorField(const QString& name, const NumberRange& range);

    /// Emits nothing.
    void setValue(glm::dvec3 value);

Q_SIGNALS:
    /// The components that were not typed keep all their digits.
    void edited(glm::dvec3 value);

private:
    glm::dvec3 m_value{0};
    std::array<QDoubleSpinBox*, 3> m_boxes{};
};

} // namespace daub
