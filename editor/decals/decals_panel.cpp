#include "editor/decals/decals_panel.h"

#include "core/paint/decal_edits.h"
#include "editor/decals/decal_editor.h"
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

DecalsPanel::DecalsPanel(DecalEditor& editor, Viewport& viewport)
    : m_editor(editor), m_decals(editor.workspace.paint().decals), m_list(new QListWidget), m_form(new Form)
{
    addText(tr("Decals"), LabelRole::Heading);
    m_list->setObjectName("placedDecals");
    m_list->setAccessibleName(tr("Decals"));
    m_list->setIconSize({22, 22});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    addWide(m_list, 1);

    m_form->setMargin(0);
    m_form->addWide(createButtons());
    const NumberRange metres{Decal::minSideMetres, Decal::maxSideMetres, 3, " m", 1, {{0.05, 16}}};
    addProperty("placedWidth", tr("Width"), metres, [](const Decal& decal) { return decal.sizeMetres.x; }, resizedTo);
    addProperty("placedRotation", tr("Rotation"), {-180, 180, 0, "°"}, rotationDegreesOf, turnedTo);
    addProperty("placedOpacity", tr("Opacity"), NumberRange::percent(), memberOf<&Decal::opacity>,
                withMember<&Decal::opacity>);
    addProperty("placedDepth", tr("Depth"), metres, memberOf<&Decal::depthMetres>, withMember<&Decal::depthMetres>,
                tr("How far it reaches, half in front of its centre and half behind"));
    m_throughWalls = m_form->addCheck("placedThroughWalls", tr("Go through walls"), throughWallsToolTip());
    addWide(m_form);

    connect(m_throughWalls, &QCheckBox::clicked, this, [this](bool isOn) {
        m_editor.change(tr("Decal Through Walls"), [&](Decal decal) {
            decal.reach = isOn ? DecalReach::ThroughWalls : DecalReach::Seen;
            return decal;
        });
    });

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_editor.selection.choose(m_list->count() - 1 - row);
    });
    connect(m_list, &QListWidget::doubleClicked, this, [this, &viewport] {
        if (const std::optional<std::size_t> index = m_editor.selection.index()) {
            const Decal& decal = m_decals[*index];
            viewport.frame(Box3{decal.position, decal.position}.grown(decal.boundingRadius()));
        }
    });
    connect(&editor.workspace.document, &Document::decalsChanged, this, &DecalsPanel::refresh);
    connect(&editor.workspace.scope, &Observable::changed, this, &DecalsPanel::refresh);
    editor.selection.follow(this, [this] { refresh(); });
}

QWidget* DecalsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    buttons->add("raiseDecal", "up", tr("Raise Decal"), [this] { m_editor.raise(1); });
    buttons->add("lowerDecal", "down", tr("Lower Decal"), [this] { m_editor.raise(-1); });
    buttons->addGap();
    buttons->add(
        "duplicateDecal", "copy", tr("Duplicate Decal"), [this] { m_editor.duplicate(); }, Qt::CTRL | Qt::Key_D);
    buttons->add("mergeDecal", "merge", tr("Merge into Pixels"), [this] { m_editor.merge(); });
    buttons->add("deleteDecal", "remove", tr("Remove Decal"), [this] { m_editor.remove(); }, Qt::Key_Delete);
    return buttons;
}

void DecalsPanel::addProperty(const char* id, const QString& label, const NumberRange& range,
                              double (*get)(const Decal&), Decal (*set)(Decal, double), const QString& toolTip)
{
    NumberField* field = m_form->addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this, [this, label, set](double value, Step step) {
        m_editor.change(Tr::tr("Decal %1").arg(label), [&](const Decal& decal) { return set(decal, value); }, step);
    });
    m_numbers.emplace_back(field, get);
}

void DecalsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    std::vector<TexturePtr> images(m_decals.size());
    std::ranges::transform(m_decals, images.rbegin(), &Decal::image);
    if (std::exchange(m_listed, images) != images) {
        m_list->clear();
        for (const TexturePtr& image : images)
            m_list->addItem(new QListWidgetItem(thumbnail(image), image->name));
    }
    const std::optional<std::size_t> index = m_editor.selection.index();
    m_list->setCurrentRow(index ? m_list->count() - 1 - int(*index) : -1);
    m_form->setEnabled(m_editor.editable() != nullptr);
    m_throughWalls->setChecked(index && m_decals[*index].reach != DecalReach::Seen);
    for (const auto& [field, get] : m_numbers)
        field->setValue(get(index ? m_decals[*index] : Decal{.axes = uprightAxes({0, 0, 1})}));
}

} // namespace daub
