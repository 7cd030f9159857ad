#include "editor/files/export_cost_meter.h"

#include "core/base/io/files.h"
#include "core/base/parallel.h"
#include "core/export/export_fit.h"

namespace daub {

ExportCostMeter::ExportCostMeter(Workspace& workspace, const Observed<ExportOptions>& options)
    : m_workspace(workspace), m_options(options)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(500));
    connect(&m_pause, &QTimer::timeout, this, &ExportCostMeter::measure);
    const auto restart = [this] {
        m_job.cancel();
        m_pause.start();
    };
    connect(&workspace.document.history(), &History::changed, this, restart);
    connect(&workspace.live, &LivePaint::settled, this, restart);
    connect(&options, &Observable::changed, this, restart);
    workspace.document.onChange(ProjectPart::Project, this, [this] { m_workspace.exportCost.set({}); });
}

void ExportCostMeter::measure()
{
    if (!m_workspace.document.hasLevel()) {
        m_workspace.exportCost.set({});
        return;
    }
    if (!m_workspace.live.isSettled())
        return;
    const auto describe = [project = m_workspace.document.project(), derived = m_workspace.live.derived(),
                           options = *m_options](const Progress& progress) {
        // Finding the density that fits takes several plans, which is too much to do after each stroke.
        ExportPlan plan;
        DerivedPaint known = derived ? *derived : DerivedPaint(*project.level);
        // One core is left for painting.
        withThreadLimit(std::max(int(coreCount()) - 1, 1),
                        [&] { plan = planAtOneDensity(*project.level, project.paint, options, known, progress); });
        const bool bakes = options.mode == ExportMode::Bake;
        if (const std::optional<qint64> limit = fitLimitOf(*project.level, options);
            limit && (!plan.refusal.isEmpty() || plan.added.textureBytes > *limit))
            return tr("Paint adds %1, with less detail").arg(formatBytes(*limit));
        if (!plan.refusal.isEmpty())
            return bakes ? tr("Too large to bake") : tr("Too large to export");
        return (bakes ? tr("Paint adds %1 baked") : tr("Paint adds %1")).arg(formatBytes(plan.added.textureBytes));
    };
    m_job.start(
        describe, [this](const QString& text) { m_workspace.exportCost.set(text); },
        [this](const QString&) { m_workspace.exportCost.set({}); });
}

} // namespace daub
