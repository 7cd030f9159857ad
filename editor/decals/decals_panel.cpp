#include "editor/decals/decals_panel.h"

#include "core/paint/decal_edits.h"
#include "editor/decals/decal_editing.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/thumbnail.h"

#include <QCheckBox>
#include <QListWidget>
#include <QToolButton>

namespace daub {

namespace {

template <double Decal::* Member>
double memberOf(const Decal& decal)
{
    return decal.*Member;
}

template <double Decal::* Member>
Decal withMember(Decal decal, double value)
{
    decal.*Member = value;
    return decal;
}

} // namespace

DecalsPanel::DecalsPanel(Workspace& workspace) : m_workspace(workspace), m_list(new QListWidget), m_editor(new Form)
{
    addText(tr("Decals"), LabelRole::Heading);
    m_list->setObjectName("placedDecals");
    m_list->setAccessibleName(tr("Decals"));
    m_list->setIconSize({22, 22});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    addWide(m_list, 1);

    m_editor->setMargin(0);
    m_editor->addWide(createButtons());
    const NumberRange metres{Decal::minSideMetres, Decal::maxSideMetres, 3, " m", 1, {{0.05, 16}}};
    addProperty("placedWidth", tr("Width"), metres, [](const Decal& decal) { return decal.sizeMetres.x; }, resizedTo);
    addProperty("placedRotation", tr("Rotation"), {-180, 180, 0, "°"}, rotationDegreesOf, turnedTo);
    addProperty("placedOpacity", tr("Opacity"), NumberRange::percent(), memberOf<&Decal::opacity>,
                withMember<&Decal::opacity>);
    addProperty("placedDepth", tr("Depth"), metres, memberOf<&Decal::depthMetres>, withMember<&Decal::depthMetres>,
                tr("How far it reaches, half in front of its centre and half behind"));
    m_throughWalls = m_editor->addCheck("placedThroughWalls", tr("Go through walls"), throughWallsToolTip());
    addWide(m_editor);

    connect(m_throughWalls, &QCheckBox::clicked, this, [this](bool isOn) {
        changeSelectedDecal(m_workspace, tr("Decal Through Walls"), [&](Decal decal) {
            decal.reach = isOn ? DecalReach::ThroughWalls : DecalReach::Seen;
            return decal;
        });
    });

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_workspace.selectDecal(m_list->count() - 1 - row);
    });
    connect(m_list, &QListWidget::doubleClicked, this, [this] {
        if (const std::optional<std::size_t> index = m_workspace.selectedDecal()) {
            const Decal& decal = m_workspace.paint().decals[*index];
            Q_EMIT m_workspace.framingWanted(Box3{decal.position, decal.position}.grown(decal.boundingRadius()));
        }
    });
    connect(&workspace, &Workspace::decalsChanged, this, &DecalsPanel::refresh);
    connect(&workspace, &Workspace::lookChanged, this, &DecalsPanel::refresh);
    refresh();
}

QWidget* DecalsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    buttons->add("raiseDecal", "up", tr("Raise Decal"), [this] { raiseSelectedDecal(m_workspace, 1); });
    buttons->add("lowerDecal", "down", tr("Lower Decal"), [this] { raiseSelectedDecal(m_workspace, -1); });
    buttons->addGap();
    buttons->add(
        "duplicateDecal", "copy", tr("Duplicate Decal"), [this] { duplicateSelectedDecal(m_workspace); },
        Qt::CTRL | Qt::Key_D);
    buttons->add("mergeDecal", "merge", tr("Merge into Pixels"), [this] { mergeSelectedDecal(m_workspace); });
    buttons->add(
        "deleteDecal", "remove", tr("Remove Decal"), [this] { deleteSelectedDecal(m_workspace); }, Qt::Key_Delete);
    return buttons;
}

void DecalsPanel::addProperty(const char* id, const QString& label, const NumberRange& range,
                              double (*get)(const Decal&), Decal (*set)(Decal, double), const QString& toolTip)
{
    NumberField* field = m_editor->addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this, [this, label, set](double value, Step step) {
        changeSelectedDecal(
            m_workspace, Tr::tr("Decal %1").arg(label), [&](const Decal& decal) { return set(decal, value); }, step);
    });
    m_numbers.emplace_back(field, get);
}

void DecalsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    std::vector<TexturePtr> images(m_workspace.paint().decals.size());
    std::ranges::transform(m_workspace.paint().decals, images.rbegin(), &Decal::image);
    if (std::exchange(m_listed, images) != images) {
        m_list->clear();
        for (const TexturePtr& image : images)
            m_list->addItem(new QListWidgetItem(thumbnail(image), image->name));
    }
    const std::optional<std::size_t> index = m_workspace.selectedDecal();
    m_list->setCurrentRow(index ? m_list->count() - 1 - int(*index) : -1);
    m_editor->setEnabled(editableDecal(m_workspace) != nullptr);
    m_throughWalls->setChecked(index && m_workspace.paint().decals[*index].reach != DecalReach::Seen);
    for (const auto& [field, get] : m_numbers)
        field->setValue(get(index ? m_workspace.paint().decals[*index] : Decal{.axes = uprightAxes({0, 0, 1})}));
}

} // namespace daub
