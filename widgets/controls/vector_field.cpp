#include "widgets/controls/vector_field.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>

namespace daub {

VectorField::VectorField(const QString& name, const NumberRange& range)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        QDoubleSpinBox* box = m_boxes[axis] = makeSpinBox(range);
        box->setObjectName(QString(QChar('x' + axis)));
        box->setAccessibleName(name + ' ' + QChar('X' + axis));
        box->setToolTip(box->accessibleName());
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setMinimumWidth(44);
        layout->addWidget(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double value) {
            m_value[axis] = value;
            Q_EMIT edited(m_value);
        });
    }
    setFocusProxy(m_boxes[0]);
}

void VectorField::setValue(glm::dvec3 value)
{
    m_value = value;
    for (int axis = 0; axis < 3; ++axis) {
        const QSignalBlocker blocker(m_boxes[axis]);
        m_boxes[axis]->setValue(value[axis]);
    }
}

} // namespace daub
