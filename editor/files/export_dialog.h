#pragma once

#include "core/base/job.h"
#include "core/document/live_paint.h"
#include "core/document/project.h"
#include "core/export/export_options.h"
#include "core/export/export_plan.h"
#include "widgets/controls/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

class QLineEdit;
class QListWidget;

namespace daub {

class CostTable;

/// Asks for the target engine and the export's options, and shows what the export would cost.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// What exec() returns if the user wants to see the result first.
    static constexpr int previewResult = Accepted + 1;

    ExportDialog(const LivePaint& paint, const QString& path, const ExportOptions& options, QWidget* parent);

    QString path() const;
    ExportOptions options() const;

private:
    /// A plan, and if that is refused, the nearest options that are not.
    struct Forecast {
        ExportPlan plan;
        std::optional<ExportOptions> remedy;
        double remedyDensity = 0;
    };

    void addPathRow(const QString& path);
    void addOptions();
    void addForecast();
    void setOptions(const ExportOptions& options);
    std::set<Engine> engines() const;
    /// Sets the options that suit the chosen engine.
    void followTarget();
    void replan();
    void showForecast(const Forecast& forecast);
    void showRefusal(const QString& reason);

    Project m_project;
    std::optional<DerivedPaint> m_derived;
    qint64 m_budgetBytes;
    QLineEdit* m_path;
    QComboBox* m_target = nullptr;
    QComboBox* m_mode = nullptr;
    QLabel* m_explanation = nullptr;
    QComboBox* m_layout = nullptr;
    QComboBox* m_detail = nullptr;
    QDoubleSpinBox* m_density = nullptr;
    QDoubleSpinBox* m_memory = nullptr;
    QCheckBox* m_meshDecals = nullptr;
    QCheckBox* m_jpeg = nullptr;
    CostTable* m_costs = nullptr;
    QListWidget* m_remarks;
    QLabel* m_refusal = nullptr;
    QPushButton* m_remedyButton = nullptr;
    QPushButton* m_preview = nullptr;
    std::optional<ExportOptions> m_remedy;
    Job m_planner;
};

} // namespace daub
