#include "editor/collision/probes/probes_panel.h"

#include "editor/collision/common/report_menu.h"
#include "editor/collision/probes/probe_display.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/vector_field.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

#include <nlohmann/json.hpp>

namespace daub {

ProbesPanel::ProbesPanel(CollisionState& state, Viewport& viewport)
    : m_state(state), m_viewport(viewport), m_list(new QTreeWidget), m_buttons(createButtons()),
      m_editor(createEditor())
{
    m_list->setObjectName("probes");
    m_list->setAccessibleName(tr("Probes"));
    m_list->setHeaderLabels({tr("Name"), tr("Result")});
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 100);
    addWide(m_list, 1);
    addWide(m_buttons);
    addWide(m_editor);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            m_state.probe.choose(m_list->indexOfTopLevelItem(item));
    });
    connect(m_list, &QTreeWidget::itemActivated, this, &ProbesPanel::frameSelected);
    state.onCollisionChange(this, [this] { refresh(); });
    refresh();
}

QWidget* ProbesPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    const Project& project = m_state.workspace.document.project();
    auto* menu = new QMenu(this);
    addReportActions(*menu, {tr("probes"), [&] { return probesAsCsv(project); },
                             [&] { return dumpJson({{"probes", probesAsJson(project)}}, 2) + '\n'; }});
    buttons->addMenu("exportProbes", tr("Copy or Export"), menu, "export");
    buttons->addGap();
    buttons->add("removeProbe", "remove", tr("Delete Probe"), [this] { deleteSelectedProbe(m_state); });
    buttons->offerOn(*m_list);
    return buttons;
}

Form* ProbesPanel::createEditor()
{
    auto* form = new Form;
    form->setMargin(0);
    const NumberRange anywhere{-1e9, 1e9, 2};
    auto* name = form->add("probeName", tr("Name"), new QLineEdit);
    auto* origin = form->add("probeOrigin", tr("Origin"), new VectorField(tr("Origin"), anywhere));
    auto* target = form->add("probeTarget", tr("Target"), new VectorField(tr("Target"), anywhere));
    auto* reach =
        form->add("probeReach", tr("Reach"), makeSpinBox({0, 1e9, 3, " m"}), tr("The maximum distance; 0 for none"));
    addShapeControls(*form);
    QComboBox* expectation =
        form->addChoice("probeExpectation", tr("Expect"), {tr("Anything"), tr("A hit"), tr("A clear way")},
                        tr("The audit reports a probe that does otherwise"));
    QLabel* details = form->addText({}, LabelRole::Note);
    details->setObjectName("probeDetails");
    details->setAlignment(Qt::AlignTop);
    details->setMinimumHeight(fontMetrics().lineSpacing() * 5);

    connect(name, &QLineEdit::editingFinished, this,
            [this, name] { change([&](Probe& probe) { probe.name = name->text(); }); });
    connect(origin, &VectorField::edited, this,
            [this](glm::dvec3 value) { change([&](Probe& probe) { probe.origin = value; }); });
    connect(target, &VectorField::edited, this,
            [this](glm::dvec3 value) { change([&](Probe& probe) { probe.target = value; }); });
    connect(reach, &QDoubleSpinBox::valueChanged, this, [this](double metres) {
        change([&](Probe& probe) { probe.maxDistance = metres > 0 ? std::optional(metres) : std::nullopt; });
    });
    connect(expectation, &QComboBox::activated, this,
            [this](int index) { change([&](Probe& probe) { probe.expectation = Expectation(index); }); });
    m_state.onCollisionChange(this, [=, this] {
        if (!m_state.probe.index())
            return;
        const Probe& probe = m_state.collision().probes[*m_state.probe.index()];
        const QSignalBlocker blocker(reach);
        name->setText(probe.name);
        origin->setValue(probe.origin);
        target->setValue(probe.target);
        reach->setSpecialValueText(probe.endsAtTarget() ? tr("To the target") : tr("Unlimited"));
        reach->setValue(probe.maxDistance.value_or(0));
        expectation->setCurrentIndex(int(probe.expectation));
        details->setText(detailsOf(answer(m_state.workspace.document.project(), probe)));
    });
    return form;
}

void ProbesPanel::addShapeControls(Form& form)
{
    QComboBox* shape = form.addChoice("probeShape", tr("Shape"), {tr("Ray"), tr("Capsule")});
    auto* radius =
        form.add("probeRadius", tr("Radius"), makeSpinBox({Capsule::minRadius, Capsule::maxRadius, 2, " m"}));
    auto* height = form.add("probeHeight", tr("Height"), makeSpinBox({0, Capsule::maxHeight, 2, " m"}),
                            tr("At twice the radius or less it is a sphere"));
    connect(shape, &QComboBox::activated, this, [this](int index) {
        change([&](Probe& probe) {
            probe.capsule = index == 0 ? std::nullopt
                                       : std::optional(probe.capsule.value_or(m_state.collision().audit.player.body));
        });
    });
    connect(radius, &QDoubleSpinBox::valueChanged, this,
            [this](double metres) { change([&](Probe& probe) { probe.capsule->radius = metres; }); });
    connect(height, &QDoubleSpinBox::valueChanged, this,
            [this](double metres) { change([&](Probe& probe) { probe.capsule->height = metres; }); });
    m_state.onCollisionChange(this, [=, this, &form] {
        if (!m_state.probe.index())
            return;
        const std::optional<Capsule> capsule = m_state.collision().probes[*m_state.probe.index()].capsule;
        shape->setCurrentIndex(capsule ? 1 : 0);
        for (const auto& [box, measure] : {std::pair(radius, &Capsule::radius), {height, &Capsule::height}}) {
            const QSignalBlocker blocker(box);
            box->setValue(capsule.value_or(Capsule()).*measure);
            form.setRowVisible(box, capsule.has_value());
        }
    });
}

void ProbesPanel::change(const std::function<void(Probe&)>& edit)
{
    if (!m_state.probe.index())
        return;
    Collision collision = m_state.collision();
    edit(collision.probes[*m_state.probe.index()]);
    m_state.workspace.document.editCollision(tr("Edit Probe"), collision);
}

void ProbesPanel::frameSelected()
{
    if (!m_state.probe.index())
        return;
    const Probe& probe = m_state.collision().probes[*m_state.probe.index()];
    Box3 box;
    box.add(probe.origin);
    box.add(probe.target);
    if (const ProbeResult result = answer(m_state.workspace.document.project(), probe); result.voxel)
        box.add(result.voxel->point);
    m_state.showVoxels();
    m_viewport.frame(box.grown(0.3));
}

void ProbesPanel::refresh()
{
    const std::vector<Probe>& probes = m_state.collision().probes;
    const QSignalBlocker blocker(m_list);
    while (m_list->topLevelItemCount() > int(probes.size()))
        delete m_list->takeTopLevelItem(int(probes.size()));
    for (int row = 0; row < int(probes.size()); ++row) {
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setText(0, probes[row].name);
        const ProbeResult result = answer(m_state.workspace.document.project(), probes[row]);
        const bool isUnexpected = result.defies(probes[row].expectation);
        item->setText(1, summaryOf(result));
        item->setIcon(1, isUnexpected ? themeIcon("warning") : QIcon());
        item->setToolTip(1, isUnexpected ? tr("This is not what the probe expects") : QString());
    }
    const std::optional<std::size_t> selected = m_state.probe.index();
    m_list->setCurrentItem(selected ? m_list->topLevelItem(int(*selected)) : nullptr);
    m_buttons->setEnabled(!probes.empty());
    m_buttons->findChild<QWidget*>("removeProbe")->setEnabled(selected.has_value());
    m_editor->setVisible(selected.has_value());
}

} // namespace daub
