#pragma once

#include "core/paint/paint.h"
#include "widgets/controls/form_dialog.h"

#include <QDoubleSpinBox>

namespace daub {

class ProjectSettingsDialog : public FormDialog {
    Q_OBJECT

public:
    ProjectSettingsDialog(const PaintSettings& settings, QWidget* parent);

    PaintSettings settings() const;

private:
    QDoubleSpinBox* m_density;
    QDoubleSpinBox* m_minSide;
    QDoubleSpinBox* m_maxSide;
};

} // namespace daub
