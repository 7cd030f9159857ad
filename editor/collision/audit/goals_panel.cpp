#include "editor/collision/audit/goals_panel.h"

#include "editor/collision/audit/audit_display.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/vector_field.h"
#include "widgets/viewport/viewport.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace daub {

GoalsPanel::GoalsPanel(CollisionState& state, Auditor& auditor, Viewport& viewport)
    : m_state(state), m_auditor(auditor), m_viewport(viewport), m_list(new QTreeWidget),
      m_spawn(add("spawn", tr("Spawn"), new VectorField(tr("Spawn"), {-1e9, 1e9, 2}))), m_editor(createEditor())
{
    m_list->setObjectName("goals");
    m_list->setAccessibleName(tr("Goals"));
    m_list->setHeaderLabels({tr("Goal"), tr("Result")});
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 140);
    addWide(m_list, 1);
    addWide(createButtons());
    addWide(m_editor);

    connect(m_spawn, &VectorField::edited, this, [this](glm::dvec3 point) {
        m_state.editSetup(tr("Move Spawn"), [&](AuditSetup& setup) { setup.spawn = point; });
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &GoalsPanel::refresh);
    const auto place = [this] {
        return restingPlace(m_state.collision(), m_state.collision().audit.goals.at(*selected()).position);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, [this, place] {
        m_state.showsAudit.set(true);
        m_auditor.showRouteTo(place());
    });
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this, place] { m_viewport.frame(Box3{place(), place()}.grown(2)); });
    connect(&auditor, &Auditor::stateChanged, this, &GoalsPanel::refresh);
    state.onCollisionChange(this, [this] { refresh(); });
    refresh();
}

QWidget* GoalsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    buttons
        ->addLabelled("addGoal", "add", tr("Add Goal"),
                      [this] {
                          m_state.editSetup(tr("Add Goal"), [](AuditSetup& setup) {
                              setup.goals.push_back({setup.spawn.value_or(glm::dvec3(0))});
                          });
                          m_list->setCurrentItem(m_list->topLevelItem(m_list->topLevelItemCount() - 1));
                      })
        ->setToolTip(tr("Adds one at the spawn. Or click on a floor with the audit tool."));
    buttons->addGap();
    m_remove = buttons->add("removeGoal", "remove", tr("Remove Goal"), [this] { m_state.removeGoal(*selected()); });
    buttons->offerOn(*m_list);
    return buttons;
}

Form* GoalsPanel::createEditor()
{
    auto* form = new Form;
    form->setMargin(0);
    m_name = form->add("goalName", tr("Name"), new QLineEdit);
    m_place = form->add("goalPlace", tr("Place"), new VectorField(tr("Place"), {-1e9, 1e9, 2}));
    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { change(tr("Rename Goal"), [&](Goal& goal) { goal.name = m_name->text(); }); });
    connect(m_place, &VectorField::edited, this,
            [this](glm::dvec3 point) { change(tr("Move Goal"), [&](Goal& goal) { goal.position = point; }); });
    return form;
}

std::optional<std::size_t> GoalsPanel::selected() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 ? std::nullopt : std::optional<std::size_t>(row);
}

void GoalsPanel::change(const QString& text, const std::function<void(Goal&)>& edit)
{
    if (selected())
        m_state.editSetup(text, [&](AuditSetup& setup) { edit(setup.goals[*selected()]); });
}

void GoalsPanel::refresh()
{
    const AuditSetup& setup = m_state.collision().audit;
    const AuditReport& report = m_auditor.report();
    const QSignalBlocker blocker(m_list);
    while (m_list->topLevelItemCount() > std::ssize(setup.goals))
        delete m_list->takeTopLevelItem(int(setup.goals.size()));
    for (int row = 0; row < std::ssize(setup.goals); ++row) {
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        const bool isKnown = row < std::ssize(report.reachesGoal);
        const bool isBlocked = isKnown && !report.reachesGoal[row];
        item->setText(0, goalName(setup.goals, row));
        item->setText(1, !isKnown                    ? QString()
                         : isBlocked                 ? tr("Blocked")
                         : report.goalNeedsJump[row] ? tr("Needs a jump")
                                                     : tr("Reached"));
        item->setIcon(1, isBlocked ? themeIcon("warning") : QIcon());
    }
    setEnabled(m_state.collision().hasVoxels());
    m_spawn->setValue(setup.spawn.value_or(glm::dvec3(0)));
    m_remove->setEnabled(selected().has_value());
    m_editor->setVisible(selected().has_value());
    if (!selected())
        return;
    const Goal& goal = setup.goals[*selected()];
    if (!m_name->isModified() || !m_name->hasFocus())
        m_name->setText(goal.name);
    m_name->setPlaceholderText(goalName(setup.goals, *selected()));
    m_place->setValue(goal.position);
}

} // namespace daub
