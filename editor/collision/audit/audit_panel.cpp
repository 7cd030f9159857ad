#include "editor/collision/audit/audit_panel.h"

#include "core/base/io/files.h"
#include "core/collision/audit/accepted.h"
#include "core/collision/audit/audit_json.h"
#include "core/collision/audit/repair_all.h"
#include "core/collision/player/spawn.h"
#include "core/collision/report/html_report.h"
#include "editor/collision/audit/audit_display.h"
#include "editor/collision/audit/walk_mode.h"
#include "editor/collision/common/report_menu.h"
#include "editor/collision/probes/probe_display.h"
#include "editor/workspace/file_choosers.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

#include <nlohmann/json.hpp>

namespace daub {

AuditPanel::AuditPanel(CollisionState& state, Auditor& auditor, WalkMode& walk, Viewport& viewport)
    : m_state(state), m_auditor(auditor), m_walk(walk), m_viewport(viewport),
      m_moveSpawn(new QPushButton(tr("Move the Spawn There"))), m_progress(new QProgressBar), m_list(new QTreeWidget)
{
    addWide(createButtons());
    m_summary = addText({}, LabelRole::Note);
    m_summary->setObjectName("auditSummary");
    m_problem = addText({}, LabelRole::Problem);
    m_problem->setObjectName("auditProblem");
    m_moveSpawn->setObjectName("moveSpawn");
    connect(m_moveSpawn, &QPushButton::clicked, this, &AuditPanel::moveSpawn);
    addWide(m_moveSpawn);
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
    addWide(createFindingButtons());
    m_details = addText({}, LabelRole::Note);
    m_details->setObjectName("findingDetails");
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(fontMetrics().lineSpacing() * 5);
    m_note = add("findingNote", tr("Note"), new QLineEdit);
    m_reason = add("findingReason", tr("Reason"), new QLineEdit);
    m_reason->setPlaceholderText(tr("Why it may stay"));
    connectText(m_note, &Collision::notes, tr("Edit Note"));
    connectText(m_reason, &Collision::accepted, tr("Edit Reason"));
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
    connect(&auditor, &Auditor::findingsChanged, this, &AuditPanel::showFindings);
    connect(&auditor, &Auditor::selectionChanged, this, &AuditPanel::showSelection);
    state.workspace.document.onChange(ProjectPart::AcceptedFindings, this, [this] { showFindings(); });
    showState();
}

QWidget* AuditPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    QToolButton* walk = buttons->addLabelled("walkFromPanel", "walk", tr("Walk"), [this] { m_walk.toggle(); });
    walk->setToolTip(tr("Walk from the spawn, or from before the selected finding"));
    walk->setCheckable(true);
    connect(&m_walk, &WalkMode::changed, walk, [this, walk] { walk->setChecked(m_walk.isWalking()); });
    buttons->addGap();
    m_rerun = buttons->addLabelled("rerunAudit", "reload", tr("Run"), [this] { m_auditor.restart(); });
    m_cancel = buttons->addLabelled("cancelAudit", "close", tr("Cancel"), [this] { m_auditor.cancel(); });
    m_repairAll = buttons->addLabelled("repairAll", "repair", tr("Repair All"), [this] { repairAll(); });
    m_repairAll->setToolTip(
        tr("Mends holes, leaks, openings, weak floors and floaters, unless that would cut off a goal or make a trap"));
    auto* menu = new QMenu(this);
    addReportActions(
        *menu, {tr("findings"), [this] { return findingsAsCsv(m_auditor.report().findings, m_state.collision()); },
                [this] { return dumpJson(reportAsJson(m_auditor.report(), m_state.collision()), 2) + '\n'; }});
    menu->addAction(tr("Export a Report with Pictures…"), this, &AuditPanel::exportReport);
    m_share = buttons->addMenu("exportFindings", tr("Copy or Export"), menu, "export");
    m_share->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return buttons;
}

QWidget* AuditPanel::createFindingButtons()
{
    auto* buttons = new PanelButtons;
    m_repair = buttons->addLabelled("repairFinding", "repair", tr("Repair"), [this] {
        m_state.addEdits(selected()->repairTitle(), VoxelEdits(selected()->repair));
    });
    m_repair->setToolTip(tr("Fills what is outlined in blue, and carves what is outlined in orange"));
    buttons->addGap();
    m_accept =
        buttons->addLabelled("acceptFinding", "accept", tr("Accept"), [this] { setAccepted(!isSelectedAccepted()); });
    m_accept->setToolTip(tr("An accepted finding does not fail a check"));
    buttons->offerOn(*m_list);
    return buttons;
}

QString AuditPanel::summary() const
{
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
    return summaryOf(m_auditor.report(), m_state.collision()).join('\n');
}

void AuditPanel::showState()
{
    const Auditor::State state = m_auditor.state();
    const bool isRunning = state == Auditor::State::Running;
    m_summary->setVisible(state != Auditor::State::Failed);
    m_problem->setText(tr("The audit cannot run: %1.").arg(m_auditor.error()));
    m_problem->setVisible(state == Auditor::State::Failed);
    m_moveSpawn->setVisible(
        state == Auditor::State::Failed &&
        betterSpawn(m_state.collision().placed(), m_state.collision().audit.player, *m_state.collision().audit.spawn));
    m_repairAll->setVisible(state == Auditor::State::Done);
    m_share->setVisible(state == Auditor::State::Done);
    m_rerun->setVisible(state == Auditor::State::Cancelled);
    m_cancel->setVisible(isRunning);
    m_progress->setValue(0);
    m_progress->setVisible(isRunning);
    isRunning ? m_progressTimer.start(std::chrono::milliseconds(50)) : m_progressTimer.stop();

    showFindings();
}

void AuditPanel::showFindings()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    QList<QTreeWidgetItem*> items;
    bool canRepairAll = false;
    for (const Finding& finding : m_auditor.report().findings) {
        const bool isKnown = isAccepted(m_state.collision().accepted, finding);
        const QString title = finding.headline(m_state.collision().audit.goals);
        items << new QTreeWidgetItem({title, finding.measure()});
        items.back()->setToolTip(0,
                                 plainToolTip((title + '\n' + textFor(m_state.collision().notes, finding)).trimmed()));
        items.back()->setForeground(0,
                                    isKnown ? palette().color(QPalette::Disabled, QPalette::Text) : colorOf(finding));
        items.back()->setIcon(0, isKnown ? themeIcon("accept") : QIcon());
        canRepairAll = canRepairAll || (finding.isRoutine() && !isKnown);
    }
    m_list->addTopLevelItems(items);
    m_repairAll->setEnabled(canRepairAll);
    m_summary->setText(summary());
    showSelection();
}

void AuditPanel::showSelection()
{
    const Finding* finding = selected();
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentItem(finding ? m_list->topLevelItem(int(*m_auditor.selected())) : nullptr);
    m_repair->setEnabled(finding && !finding->repair.empty());
    m_repair->setText(m_repair->isEnabled() ? finding->repairTitle() : tr("Repair"));
    m_accept->setEnabled(finding != nullptr);
    m_accept->setText(isSelectedAccepted() ? tr("Reopen") : tr("Accept"));
    m_accept->setAccessibleName(m_accept->text());
    m_accept->setIcon(themeIcon(isSelectedAccepted() ? "undo" : "accept"));
    setRowVisible(m_note, finding != nullptr);
    setRowVisible(m_reason, isSelectedAccepted());
    for (const auto& [field, known] :
         {std::pair(m_note, &m_state.collision().notes), {m_reason, &m_state.collision().accepted}})
        if (const QString text = finding ? textFor(*known, *finding) : QString(); text != field->text())
            field->setText(text);
    const QString whyWall = ' ' + tr("It is very large, or open to the outside of the level, so no plug fits.");
    if (finding)
        m_details->setText(finding->explanation(m_state.collision().audit) + (finding->needsWall ? whyWall : "") +
                           '\n' + tr("At %1").arg(describePoint(finding->position)));
    else
        m_details->setText(m_auditor.report().findings.empty()
                               ? QString()
                               : tr("Click a finding to go there, and to see its repair."));
}

const Finding* AuditPanel::selected() const
{
    return m_auditor.selected() ? &m_auditor.report().findings[*m_auditor.selected()] : nullptr;
}

bool AuditPanel::isSelectedAccepted() const
{
    return selected() && isAccepted(m_state.collision().accepted, *selected());
}

void AuditPanel::moveSpawn()
{
    m_state.editSetup(tr("Move Spawn"), [&](AuditSetup& setup) {
        setup.spawn = betterSpawn(m_state.collision().placed(), m_state.collision().audit.player,
                                  *m_state.collision().audit.spawn);
    });
}

void AuditPanel::repairAll()
{
    RepairOutcome outcome;
    const auto work = [&outcome, project = m_state.workspace.document.project()](const Progress& progress) {
        outcome = daub::repairAll(project, progress);
    };
    if (!runJob(window(), tr("Repairing…"), tr("The voxels could not be repaired."), work))
        return;
    m_state.workspace.document.editCollision(tr("Repair All"), outcome.collision);
    std::erase_if(outcome.left, [&](const Finding& finding) {
        return !finding.isRoutine() || isAccepted(outcome.collision.accepted, finding);
    });
    m_state.workspace.notices.tell(
        tr("Findings repaired: %1.").arg(outcome.repaired) + ' ' +
        (outcome.left.empty()
             ? QString()
             : tr("Some are left: no repair was found that spares the goals and the spawn, and makes no trap.")));
}

void AuditPanel::setAccepted(bool accepts)
{
    Collision collision = m_state.collision();
    KnownFinding entry = toKnown(*selected());
    entry.text = textFor(collision.accepted, *selected());
    std::erase_if(collision.accepted,
                  [&](const KnownFinding& known) { return !accepts && covers(known, *selected()); });
    if (accepts)
        collision.accepted.insert(collision.accepted.begin(), entry);
    m_state.workspace.document.editCollision(accepts ? tr("Accept Finding") : tr("Reopen Finding"), collision);
    if (accepts)
        m_reason->setFocus();
}

void AuditPanel::connectText(QLineEdit* field, std::vector<KnownFinding> Collision::* list, const QString& editName)
{
    // Each key is stored at once, so that no text is lost when the audit runs again.
    const auto isFirstKey = std::make_shared<bool>(true);
    connect(field, &QLineEdit::editingFinished, this, [isFirstKey] { *isFirstKey = true; });
    connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        Collision collision = m_state.collision();
        std::vector<KnownFinding>& known = collision.*list;
        auto entry = std::ranges::find_if(known, [&](const KnownFinding& each) { return isAbout(each, *selected()); });
        if (entry == known.end())
            entry = known.insert(entry, toKnown(*selected()));
        entry->text = text;
        std::erase_if(collision.notes, [](const KnownFinding& note) { return note.text.isEmpty(); });
        m_state.workspace.document.editCollision(editName, collision,
                                                 std::exchange(*isFirstKey, false) ? Step::New : Step::Continued);
    });
}

void AuditPanel::exportReport()
{
    const QString path =
        chooseFileToSave(window(), tr("Export"), tr("Web page (*.html)"), tr("audit") + ".html", ".html");
    if (path.isEmpty() || m_auditor.state() != Auditor::State::Done)
        return;
    const Project project = m_state.workspace.document.project();
    const QString& source =
        project.collision.sourcePath.isEmpty() ? project.collision.scanPath : project.collision.sourcePath;
    const QString name = QFileInfo(source.isEmpty() ? path : source).completeBaseName();
    runJob(window(), tr("Exporting…"), tr("The file could not be written."),
           [&, report = m_auditor.report()](const Progress& progress) {
               writeFile(path, {reportAsHtml(report, project, name, progress)});
           });
}

void AuditPanel::visit(int row)
{
    m_walk.stop();
    if (m_auditor.selected() != std::size_t(row))
        m_auditor.select(row);
    m_state.showsAudit.set(true);
    if (!m_state.workspace.document.hasLevel() && !*m_state.workspace.scan)
        m_state.showVoxels();
    const FindingView view =
        viewOfFinding(m_state.workspace.document.project(), *selected(), m_auditor.route(), m_viewport.view().aspect());
    m_state.workspace.scope.change([&](Scope& scope) { scope.visibility.cutHeight = view.cutHeight; });
    m_viewport.glideTo(view.camera);
}

} // namespace daub
