#include "editor/collision/audit_panel.h"

#include "editor/collision/audit_display.h"
#include "editor/collision/probe_display.h"
#include "editor/collision/walk_mode.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>
#include <QTreeWidget>

namespace daub {

AuditPanel::AuditPanel(CollisionState& state, Auditor& auditor, WalkMode& walk, Viewport& viewport)
    : m_state(state), m_auditor(auditor), m_walk(walk), m_viewport(viewport), m_progress(new QProgressBar),
      m_list(new QTreeWidget)
{
    addWide(createButtons());
    m_summary = addText({}, LabelRole::Note);
    m_summary->setObjectName("auditSummary");
    m_problem = addText({}, LabelRole::Problem);
    m_problem->setObjectName("auditProblem");
    m_progress->setTextVisible(false);
    addWide(m_progress);
    m_list->setObjectName("findings");
    m_list->setAccessibleName(tr("Findings"));
    m_list->setHeaderLabels({tr("Finding"), tr("Size")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 80);
    addWide(m_list, 1);
    m_details = addText({}, LabelRole::Note);
    m_details->setObjectName("findingDetails");
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(fontMetrics().lineSpacing() * 5);
    QCheckBox* shows =
        addCheck("showAudit", tr("Show in the view"), tr("The reachable floor, the spawn, the goals and the findings"));

    connect(shows, &QCheckBox::clicked, this, [this](bool isOn) { m_state.showsAudit.set(isOn); });
    state.showsAudit.follow(this, [this, shows] { shows->setChecked(*m_state.showsAudit); });
    // The arrow keys change the current item, and a click may be on the one that is current already.
    const auto visitItem = [this](QTreeWidgetItem* item) {
        if (item && item->isSelected())
            visit(m_list->indexOfTopLevelItem(item));
    };
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this, visitItem] { visitItem(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemClicked, this, visitItem);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->setValue(int(m_auditor.progress() * 100)); });
    connect(&auditor, &Auditor::stateChanged, this, &AuditPanel::showState);
    connect(&auditor, &Auditor::selectionChanged, this, &AuditPanel::showSelection);
    showState();
}

QWidget* AuditPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    QToolButton* walk = buttons->add("walkFromPanel", "walk", tr("Walk"), [this] { m_walk.toggle(); });
    walk->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    walk->setToolTip(tr("Walk from the spawn, or from before the selected finding"));
    walk->setCheckable(true);
    connect(&m_walk, &WalkMode::changed, walk, [this, walk] { walk->setChecked(m_walk.isWalking()); });
    buttons->addGap();
    m_rerun = buttons->add("rerunAudit", "reload", tr("Run"), [this] { m_auditor.restart(); });
    m_cancel = buttons->add("cancelAudit", "close", tr("Cancel"), [this] { m_auditor.cancel(); });
    for (QToolButton* button : {m_rerun, m_cancel})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return buttons;
}

QString AuditPanel::summary() const
{
    const AuditReport& report = m_auditor.report();
    switch (m_auditor.state()) {
    case Auditor::State::Unready:
        return m_state.collision().hasVoxels()
                   ? tr("Place a spawn with the audit tool (U).")
                   : tr("Open or build voxels, and then place a spawn with the audit tool (U).");
    case Auditor::State::Running:
        return tr("Auditing…");
    case Auditor::State::Cancelled:
        return tr("The audit was cancelled.");
    case Auditor::State::Failed:
        return {};
    case Auditor::State::Done:
        break;
    }
    QStringList lines{tr("Reachable floor: %L1 m²").arg(report.floor->squareMetres, 0, 'f', 1)};
    if (!report.reachesGoal.empty())
        lines << tr("Goals reached: %1 of %2")
                     .arg(std::ranges::count(report.reachesGoal, true))
                     .arg(report.reachesGoal.size());
    lines << (report.findings.empty() ? tr("No findings.") : tr("Findings: %1").arg(report.findings.size()));
    return lines.join('\n');
}

void AuditPanel::showState()
{
    const Auditor::State state = m_auditor.state();
    const bool isRunning = state == Auditor::State::Running;
    m_summary->setText(summary());
    m_summary->setVisible(state != Auditor::State::Failed);
    m_problem->setText(tr("The audit cannot run: %1.").arg(m_auditor.error()));
    m_problem->setVisible(state == Auditor::State::Failed);
    m_rerun->setVisible(state == Auditor::State::Cancelled);
    m_cancel->setVisible(isRunning);
    m_progress->setValue(0);
    m_progress->setVisible(isRunning);
    isRunning ? m_progressTimer.start(std::chrono::milliseconds(50)) : m_progressTimer.stop();

    const QSignalBlocker blocker(m_list);
    m_list->clear();
    QList<QTreeWidgetItem*> items;
    for (const Finding& finding : m_auditor.report().findings) {
        items << new QTreeWidgetItem(
            {finding.title(), finding.size > 0 ? tr("%L1 m").arg(finding.size, 0, 'f', 2) : QString()});
        items.back()->setForeground(0, colorOf(finding));
    }
    m_list->addTopLevelItems(items);
}

void AuditPanel::showSelection()
{
    if (!m_auditor.selected()) {
        m_details->setText(m_auditor.report().findings.empty() ? QString() : tr("Click a finding to go there."));
        return;
    }
    const Finding& finding = m_auditor.report().findings[*m_auditor.selected()];
    m_details->setText(finding.explanation() + '\n' + tr("At %1").arg(describePoint(finding.position)));
}

void AuditPanel::visit(int row)
{
    m_walk.stop();
    if (m_auditor.selected() != std::size_t(row))
        m_auditor.select(row);
    m_state.showsAudit.set(true);
    m_viewport.glideTo(cameraOnFinding(m_state, m_auditor, m_viewport.view()));
}

} // namespace daub
