#include "editor/collision/voxels_panel.h"

#include "core/base/io/files.h"
#include "editor/collision/probes/probe_display.h"
#include "editor/collision/voxel_files.h"
#include "editor/workspace/slice_control.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/vector_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QToolButton>
#include <Qt>

namespace daub {

VoxelsPanel::VoxelsPanel(CollisionState& state, VoxelFiles& files, ScanFiles& scans, ScanBuilder& builder)
    : m_state(state), m_files(files), m_builder(builder)
{
    addWide(createButtons());
    m_facts = addText({}, LabelRole::Note);
    m_facts->setObjectName("voxelFacts");
    m_coarseNote = addText({}, LabelRole::Problem);
    m_coarseNote->setObjectName("coarseNote");
    setCoarsening(0);

    auto* controls = new Form;
    controls->setMargin(0);
    addDisplayControls(*controls);
    addWide(controls);
    addScanRow(scans);
    addSliceControl(*this, "slice", state.workspace);
    addPlacementControls(*this);
    addStretch();
    follow([this, controls] {
        describe();
        controls->setVisible(m_state.collision().hasVoxels());
    });
}

void VoxelsPanel::setCoarsening(int times)
{
    m_coarseNote->setText(
        tr("This grid is too large for the GPU, so it shows %1 times coarser. Probes stay exact.").arg(1 << times));
    m_coarseNote->setVisible(times > 0);
}

QWidget* VoxelsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    buttons->addLabelled("chooseVoxels", "open", tr("Open…"), [this] { m_files.chooseAndOpen(); });
    QToolButton* build = buttons->addLabelled("buildFromLevel", "voxels", tr("Build…"), [this] { m_files.build(); });
    buttons->addGap();
    auto* menu = new QMenu(this);
    menu->addAction(tr("As Voxels…"), this, [this] { m_files.exportAs(".voxel.json"); });
    menu->addAction(tr("As a Collision Mesh…"), this, [this] { m_files.exportAs(".glb"); });
    QToolButton* save = buttons->addMenu("exportVoxelsMenu", tr("Export Voxels"), menu, "export");
    save->setToolButtonStyle(Qt::ToolButtonIconOnly);
    QToolButton* reload = buttons->add("reloadVoxels", "reload", tr("Reload Voxels"), [this] { m_files.reload(); });
    QToolButton* remove = buttons->add("removeVoxels", "remove", tr("Remove Voxels"), [this] {
        Collision collision = m_state.collision();
        collision.startWithVoxels({}, {});
        m_state.workspace.document.editCollision(tr("Remove Voxels"), collision);
    });
    follow([this, build, save, reload, remove] {
        save->setEnabled(m_state.collision().hasVoxels());
        build->setEnabled(m_state.workspace.document.hasLevel());
        build->setVisible(build->isEnabled() || m_state.collision().scanPath.isEmpty());
        reload->setEnabled(!m_state.collision().sourcePath.isEmpty());
        remove->setEnabled(m_state.collision().hasVoxels());
    });
    return buttons;
}

void VoxelsPanel::addScanRow(ScanFiles& scans)
{
    auto* row = new PanelButtons;
    auto* shows = new QCheckBox(tr("Show scan"));
    shows->setObjectName("showScan");
    row->layout()->addWidget(shows);
    row->addGap();
    row->addLabelled("chooseScan", "open", tr("Scan…"), [&scans] { scans.chooseAndOpen(); })
        ->setToolTip(tr("Opens the Gaussian splats that the voxels were made from"));
    QToolButton* remove = row->add("removeScan", "remove", tr("Remove Scan"), [this] {
        Collision collision = m_state.collision();
        collision.scanPath.clear();
        collision.recipe.reset();
        m_state.workspace.document.editCollision(tr("Remove Scan"), collision);
    });
    addWide(row);
    QLabel* facts = addText({}, LabelRole::Note);
    facts->setObjectName("scanFacts");
    connect(shows, &QCheckBox::clicked, this, [this](bool isOn) { m_state.showsScan.set(isOn); });
    const auto show = [=, this, &scans] {
        const ScanPtr& scan = *m_state.workspace.scan;
        const QString& path = m_state.collision().scanPath;
        shows->setEnabled(scan != nullptr);
        shows->setChecked(scan && *m_state.showsScan);
        remove->setEnabled(!path.isEmpty());
        facts->setVisible(!path.isEmpty());
        const QString state = scan                ? tr("%L1 splats").arg(scan->splats.size())
                              : scans.isReading() ? tr("Reading…")
                                                  : tr("It cannot be read.");
        facts->setText(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 230) + '\n' + state);
    };
    follow(show);
    m_state.workspace.document.onChange(ProjectPart::Scan, this, show);
    m_state.workspace.scan.follow(this, show);
    m_state.showsScan.follow(this, show);
}

void VoxelsPanel::addDisplayControls(Form& form)
{
    const auto addSwitch = [&](const char* id, const QString& label, bool VoxelDisplay::* setting,
                               const QString& toolTip = {}) {
        QCheckBox* box = form.addCheck(id, label, toolTip);
        connect(box, &QCheckBox::clicked, this, [this, setting](bool isOn) {
            m_state.voxels.change([&](VoxelDisplay& display) { display.*setting = isOn; });
        });
        follow([this, box, setting] { box->setChecked(*m_state.voxels.*setting); });
        return box;
    };
    addSwitch("showVoxels", tr("Show voxels"), &VoxelDisplay::isVisible, "V");
    QComboBox* style = form.addChoice("voxelStyle", tr("Look"), {tr("Solid"), tr("Translucent"), tr("X-ray")});
    connect(style, &QComboBox::activated, this, [this](int index) {
        m_state.voxels.change([&](VoxelDisplay& display) { display.style = VoxelStyle(index); });
    });
    QCheckBox* clip = addSwitch("clipBox", tr("Clipping box"), &VoxelDisplay::showsClipHandles,
                                tr("Drag its sides with the probe tool"));
    connect(clip, &QCheckBox::clicked, this, [this](bool isOn) {
        if (isOn)
            Q_EMIT clipHandlesShown();
        else
            m_state.voxels.change([](VoxelDisplay& display) { display.clip = VoxelDisplay().clip; });
    });
    addSwitch("heightColors", tr("Colour by height"), &VoxelDisplay::colorsByHeight);
    addSwitch("gridBounds", tr("Grid bounds"), &VoxelDisplay::showsBounds);
    follow([this, style] { style->setCurrentIndex(int(m_state.voxels->style)); });
}

void VoxelsPanel::addPlacementControls(Form& form)
{
    const auto place = [this](auto property, const auto& value, Step step = Step::New) {
        VoxelPlacement placement = m_builder.scanPlacement();
        placement.*property = value;
        m_builder.place(tr("Place Voxels"), placement, step);
    };
    form.addText(tr("Placement"), LabelRole::Heading);
    auto* offset = form.add("voxelOffset", tr("Offset"), new VectorField(tr("Offset"), {-1e9, 1e9, 2}));
    auto* rotation = form.add("voxelRotation", tr("Rotation"), new VectorField(tr("Rotation"), {-360, 360, 1, "°"}));
    NumberField* scale = form.addNumber("voxelScale", tr("Scale"),
                                        {VoxelPlacement::minScale, VoxelPlacement::maxScale, 3, {}, 1, {{0.1, 10}}});
    QCheckBox* turn =
        form.addCheck("voxelTurn", tr("Turn 180° about Z"),
                      tr("A version 1.0 file is in its splat's space, and needs this to be in the engine's."));
    connect(offset, &VectorField::edited, this, [place](glm::dvec3 value) { place(&VoxelPlacement::offset, value); });
    connect(rotation, &VectorField::edited, this,
            [place](glm::dvec3 value) { place(&VoxelPlacement::rotationDegrees, value); });
    connect(scale, &NumberField::edited, this, [this](double value, Step step) {
        VoxelPlacement placement = m_builder.scanPlacement();
        // A levelled scan keeps its floor at height 0.
        if (!m_state.collision().scanPath.isEmpty())
            placement.offset *= value / placement.scale;
        placement.scale = value;
        m_builder.place(tr("Place Voxels"), placement, step);
    });
    connect(turn, &QCheckBox::clicked, this, [this](bool isOn) {
        Collision collision = m_state.collision();
        collision.placement.isTurned = isOn;
        m_state.workspace.document.editCollision(tr("Place Voxels"), collision);
    });
    follow([this, offset, rotation, scale, turn] {
        const VoxelPlacement placement = m_builder.scanPlacement();
        offset->setValue(placement.offset);
        rotation->setValue(placement.rotationDegrees);
        scale->setValue(placement.scale);
        turn->setChecked(m_state.collision().placement.isTurned);
        turn->setVisible(!m_state.collision().recipe);
    });
}

void VoxelsPanel::follow(const std::function<void()>& show)
{
    m_state.workspace.document.onChange(ProjectPart::Level | ProjectPart::Voxels | ProjectPart::Scan, this, show);
    m_state.voxels.follow(this, show);
}

void VoxelsPanel::describe()
{
    const Collision& collision = m_state.collision();
    if (!collision.hasVoxels()) {
        m_facts->setText(tr(
            "No voxels yet. Open the .voxel.json that splat-transform wrote, or build them from the level or a scan."));
        return;
    }
    const VoxelOccupancy& voxels = *collision.voxels();
    const glm::ivec3 size = voxels.gridSize();
    const Box3 bounds = collision.placed().bounds();
    const QString name = !collision.sourcePath.isEmpty() ? QFileInfo(collision.sourcePath).fileName()
                         : collision.build               ? tr("Built from the level")
                                                         : tr("Built from a scan");
    m_facts->setText(QStringList{
        fontMetrics().elidedText(name, Qt::ElideMiddle, 230),
        tr("Version %1, %2 in memory").arg(collision.file.version, formatBytes(qint64(voxels.memoryBytes()))),
        tr("%1 × %2 × %3 voxels of %L4 m").arg(size.x).arg(size.y).arg(size.z).arg(voxels.voxelSize()),
        tr("From %1").arg(describePoint(bounds.min)), tr("To %1").arg(describePoint(bounds.max))}
                         .join('\n'));
}

} // namespace daub
