#pragma once

#include "core/base/job.h"
#include "core/document/live_paint.h"
#include "core/document/project.h"
#include "core/export/export_plan.h"
#include "core/export/options/export_options.h"
#include "widgets/controls/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

class QLineEdit;
class QScrollArea;

namespace daub {

class CostTable;

/// Asks for the target engine and the export's options, and shows what the export would cost.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// What exec() returns if the user wants to see the result first.
    static constexpr int previewResult = Accepted + 1;

    /// `rehearsal` makes the export in memory, so as to measure it. It must outlive the dialog.
    ExportDialog(const LivePaint& paint, const QString& path, const ExportOptions& options, Job& rehearsal,
                 QWidget* parent);
    ~ExportDialog() override { m_rehearsal.cancel(); }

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
    void addMapOptions();
    void addForecast();
    void setOptions(const ExportOptions& options);
    std::set<Engine> engines() const;
    /// Sets the options that suit the chosen engine.
    void followTarget();
    void replan();
    void showForecast(const Forecast& forecast);
    void rehearse(const ExportPlan& plan);
    void showRemarks(const QStringList& remarks);
    void showRefusal(const QString& reason);

    Project m_project;
    std::optional<DerivedPaint> m_derived;
    qint64 m_budgetBytes;
    std::set<Engine> m_givenEngines;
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
    QComboBox* m_mapSide = nullptr;
    QLineEdit* m_mapsFolder = nullptr;
    CostTable* m_costs = nullptr;
    QLabel* m_remarks = nullptr;
    QScrollArea* m_remarksArea = nullptr;
    QLabel* m_refusal = nullptr;
    QPushButton* m_remedyButton = nullptr;
    QPushButton* m_preview = nullptr;
    std::optional<ExportOptions> m_remedy;
    Job& m_rehearsal;
    Job m_planner;
};

} // namespace daub
