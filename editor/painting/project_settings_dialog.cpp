#include "editor/painting/project_settings_dialog.h"

#include <QDoubleSpinBox>

namespace daub {

ProjectSettingsDialog::ProjectSettingsDialog(const PaintSettings& settings, QWidget* parent)
    : FormDialog(tr("Project Settings"), tr("Apply"), parent)
{
    const auto add = [&](const char* id, const QString& label, const NumberRange& range, double value) {
        QDoubleSpinBox* box = form().add(id, label, makeSpinBox(range));
        box->setValue(value);
        return box;
    };
    m_density =
        add("density", tr("Density"), {PaintSettings::minDensity, PaintSettings::maxDensity, 0, tr(" texels/m")},
            settings.texelsPerMetre);
    form().addText(tr("What is painted is resampled. Undo brings back any detail that this loses."), LabelRole::Note);
    m_minSide =
        add("minSide", tr("Smallest image"),
            {PaintSettings::smallestImageSide, PaintSettings::largestImageSide, 0, tr(" px")}, settings.minImageSide);
    m_maxSide =
        add("maxSide", tr("Largest image"),
            {PaintSettings::smallestPageSide, PaintSettings::largestImageSide, 0, tr(" px")}, settings.maxImageSide);
    form().addText(tr("On export, a smaller face is resampled up, and a larger one is cut into pages."),
                   LabelRole::Note);

    m_minSide->setMaximum(m_maxSide->value());
    connect(m_maxSide, &QDoubleSpinBox::valueChanged, m_minSide, &QDoubleSpinBox::setMaximum);
}

PaintSettings ProjectSettingsDialog::settings() const
{
    return {m_density->value(), int(m_minSide->value()), int(m_maxSide->value())};
}

} // namespace daub
