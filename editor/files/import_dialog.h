#pragma once

#include "core/document/project.h"
#include "core/level/import/level_file.h"
#include "widgets/controls/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace daub {

/// Whether a new version of a level differs so much in size that its units may be others.
bool isFarOff(double metres, double earlierMetres);

/// Shows a level's size, and lets the user correct its units and its up axis.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& fileName, const Project& project, QWidget* parent);

    /// Turns this into the question of a reimport, whose level has another size than `earlier`. The project was read
    /// with `placement`.
    void compareWith(const Box3& earlier, const Placement& placement);

    Placement placement() const;
    bool softensEdges() const;
    double texelsPerMetre() const;

private:
    void showSize();

    glm::dvec3 m_fileSize{};
    double m_fileArea; ///< The paintable area in the file's units. 0 if the file brings its own density.
    double m_fileDensity;
    std::optional<double> m_earlierMetres; ///< The size of the level that is being replaced.
    QComboBox* m_unit;
    QDoubleSpinBox* m_scale;
    QComboBox* m_up;
    QLabel* m_size;
    QLabel* m_advice;
    QCheckBox* m_softEdges;
    QDoubleSpinBox* m_density;
    QLabel* m_densityNote;
};

} // namespace daub
