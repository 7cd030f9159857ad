#include "editor/decals/decals_panel.h"

#include "core/material/texture_sets.h"
#include "core/paint/decal/decal_edits.h"
#include "editor/decals/decal_editor.h"
#include "editor/decals/text_dialog.h"
#include "editor/workspace/texture_menu.h"
#include "widgets/controls/color_button.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/thumbnail.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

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
    : m_editor(editor), m_decals(editor.workspace.paint().decals), m_list(new QListWidget),
      m_emptyNote(makeLabel(tr("No decals yet.\nStamp one with the Decal tool."), LabelRole::Note)), m_form(new Form)
{
    m_list->setObjectName("placedDecals");
    m_list->setAccessibleName(tr("Decals"));
    m_list->setIconSize({22, 22});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setMinimumHeight(130);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_emptyNote);
    addWide(m_list, 1);

    m_form->setMargin(0);
    m_form->addWide(createButtons());
    addTextButton();
    const NumberRange metres{Decal::minSideMetres, Decal::maxSideMetres, 3, " m", 1, {{0.05, 16}}};
    addProperty(
        *m_form, "placedWidth", tr("Width"), metres, [](const Decal& decal) { return decal.sizeMetres.x; }, resizedTo);
    addProperty(
        *m_form, "placedHeight", tr("Height"), metres, [](const Decal& decal) { return decal.sizeMetres.y; },
        stretchedTo, tr("Stretches it. So does a corner that is dragged with Shift."));
    addProperty(*m_form, "placedRotation", tr("Rotation"), {-180, 180, 0, "°"}, rotationDegreesOf, turnedTo);
    addProperty(*m_form, "placedOpacity", tr("Opacity"), NumberRange::percent(), memberOf<&Decal::opacity>,
                withMember<&Decal::opacity>);
    addProperty(*m_placing, "placedDepth", tr("Depth"), metres, memberOf<&Decal::depthMetres>,
                withMember<&Decal::depthMetres>, tr("How far it reaches, half in front of its centre and half behind"));
    addProperty(
        *m_placing, "placedAngleFade", tr("Angle fade"), NumberRange::percent(),
        [](const Decal& decal) { return decal.finish.angleFade; },
        [](Decal decal, double share) {
            decal.finish.angleFade = share;
            return decal;
        },
        tr("Fades it out where the surface turns away"));
    addFlips();
    addFinishControls();
    addGlow();
    m_throughWalls = m_form->addCheck("placedThroughWalls", tr("Go through walls"), throughWallsToolTip());
    m_asMesh = m_form->addCheck("placedAsMesh", tr("As a mesh of its own"), asMeshToolTip());
    m_form->addFold("placedMore", tr("Depth, fade and flip"), m_placing);
    addWide(m_form);

    connect(m_asMesh, &QCheckBox::clicked, this, [this](bool isOn) {
        m_editor.change(tr("Decal as a Mesh"), [&](Decal decal) {
            decal.asMesh = isOn;
            return decal;
        });
    });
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
    connect(m_list, &QListWidget::clicked, this, &DecalsPanel::decalClicked);
    connect(m_list, &QListWidget::doubleClicked, this, [this, &viewport] {
        if (const std::optional<std::size_t> index = m_editor.selection.index()) {
            const Decal& decal = m_decals[*index];
            viewport.frame(Box3{decal.position, decal.position}.grown(decal.boundingRadius()));
        }
    });
    editor.workspace.document.onChange(ProjectPart::Decals, this, [this] { refresh(); });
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
    buttons->add("mergeDecal", "merge", tr("Merge into Pixels"), [this] { m_editor.merge(*window()); });
    buttons->add("deleteDecal", "remove", tr("Remove Decal"), [this] { m_editor.remove(); }, Qt::Key_Delete);
    buttons->offerOn(*m_list);
    for (QAbstractButton* button : buttons->findChildren<QAbstractButton*>())
        m_shortcuts[button] = button->shortcut();
    setTakesKeys(false);
    return buttons;
}

void DecalsPanel::setTakesKeys(bool takesKeys)
{
    for (const auto& [button, shortcut] : m_shortcuts)
        button->setShortcut(takesKeys ? shortcut : QKeySequence());
}

void DecalsPanel::addProperty(Form& form, const char* id, const QString& label, const NumberRange& range,
                              double (*get)(const Decal&), Decal (*set)(Decal, double), const QString& toolTip)
{
    NumberField* field = form.addNumber(id, label, range, toolTip);
    connect(field, &NumberField::edited, this, [this, label, set](double value, Step step) {
        m_editor.change(Tr::tr("Decal %1").arg(label), [&](const Decal& decal) { return set(decal, value); }, step);
    });
    m_followers.emplace_back([field, get](const Decal& decal) { field->setValue(get(decal)); });
}

void DecalsPanel::addTextButton()
{
    auto* button = new QPushButton(themeIcon("text"), tr("Edit Text…"));
    button->setObjectName("editText");
    m_form->addWide(button);
    connect(button, &QPushButton::clicked, this, [this] {
        const std::optional<ColoredText> chosen =
            askForText(window(), {*m_editor.editable()->text, m_editor.editable()->finish.color});
        if (!chosen)
            return;
        m_editor.change(tr("Edit Text"), [&](Decal decal) {
            decal.finish.setTint(chosen->color);
            return letteredWith(decal, chosen->lettering);
        });
    });
    m_followers.emplace_back([button](const Decal& decal) { button->setVisible(decal.text.has_value()); });
}

void DecalsPanel::addFlips()
{
    QComboBox* flip = m_placing->addChoice("placedFlip", tr("Flip"),
                                           {tr("No"), tr("Left to right"), tr("Top to bottom"), tr("Both ways")});
    connect(flip, &QComboBox::activated, this, [this](int index) {
        m_editor.change(tr("Flip Decal"), [&](Decal decal) {
            decal.finish.flip = Flip(index);
            return decal;
        });
    });
    m_followers.emplace_back([flip](const Decal& decal) { flip->setCurrentIndex(int(decal.finish.flip)); });
}

void DecalsPanel::addFinishControls()
{
    const auto change = [this](const QString& label, const std::function<void(DecalFinish&)>& edit,
                               Step step = Step::New) {
        m_editor.change(
            Tr::tr("Decal %1").arg(label),
            [&](Decal decal) {
                edit(decal.finish);
                return decal;
            },
            step);
    };
    auto* tint = m_form->add("placedTint", tr("Tint"), new ColorButton);
    auto* normals = m_form->add("placedNormals", tr("Normal"), new TextureButton({}, tr("None")),
                                tr("Its bumps are added to those under it"));
    QComboBox* format = m_form->addChoice("placedNormalFormat", tr("Format"), {"OpenGL", "DirectX"});
    NumberField* flatten =
        m_form->addNumber("placedFlatten", tr("Flatten"), NumberRange::percent(),
                          tr("Hides the bumps under it, as a poster does. A mesh always hides them."));
    QCheckBox* isOwn = m_form->addCheck("placedHasRoughness", tr("Has its own roughness"));
    NumberField* roughness = m_form->addNumber("placedRoughness", tr("Roughness"), NumberRange::percent());

    connect(tint, &ColorButton::previewed, this, [this](glm::dvec4 color) {
        Document& document = m_editor.workspace.document;
        if (!document.isInTransaction())
            m_preview.emplace(document, QString());
        Decal decal = *m_editor.editable();
        decal.finish.setTint(color);
        MipCache mips;
        if (m_preview)
            m_preview->apply(changeDecal(document.level(), document.paint(), *m_editor.selection.index(), decal, mips));
    });
    connect(tint, &ColorButton::previewEnded, this, [this] { m_preview.reset(); });
    connect(tint, &ColorButton::edited, this,
            [change](glm::dvec4 color) { change(tr("Tint"), [&](DecalFinish& finish) { finish.setTint(color); }); });
    connect(normals, &TextureButton::chosen, this, [change](const TexturePtr& map) {
        change(tr("Normal"), [&](DecalFinish& finish) {
            finish.normalMap = map;
            finish.normalFormat = map ? likelyFormatOf(asData(map)->pixels()) : NormalFormat();
        });
    });
    connect(format, &QComboBox::activated, this, [change](int index) {
        change(tr("Normal"), [&](DecalFinish& finish) { finish.normalFormat = NormalFormat(index); });
    });
    connect(flatten, &NumberField::edited, this, [change](double value, Step step) {
        change(tr("Flatten"), [&](DecalFinish& finish) { finish.flatten = value; }, step);
    });
    connect(isOwn, &QCheckBox::clicked, this, [change](bool isOn) {
        change(tr("Roughness"),
               [&](DecalFinish& finish) { finish.roughness = isOn ? std::optional(0.5) : std::nullopt; });
    });
    connect(roughness, &NumberField::edited, this, [change](double value, Step step) {
        change(tr("Roughness"), [&](DecalFinish& finish) { finish.roughness = value; }, step);
    });
    m_followers.emplace_back([=, this](const Decal& decal) {
        const DecalFinish& finish = decal.finish;
        tint->setColor(finish.color);
        normals->setTexture(finish.normalMap);
        format->setCurrentIndex(int(finish.normalFormat));
        m_form->setRowVisible(format, finish.normalMap != nullptr);
        flatten->setValue(decal.isMesh() ? 1 : finish.flatten);
        flatten->setEnabled(!decal.isMesh());
        isOwn->setChecked(finish.roughness.has_value());
        roughness->setValue(finish.roughness.value_or(0));
        m_form->setRowVisible(roughness, finish.roughness.has_value());
    });
}

void DecalsPanel::addGlow()
{
    const NumberRange range{0, Layer::maxEmissionStrength, 2, " ×", 1, {}, {{0, 10}}};
    const auto strengthOf = [](const Decal& decal) { return decal.finish.glows() ? decal.finish.emissionStrength : 0; };
    const auto glowingBy = [](Decal decal, double strength) {
        DecalFinish& finish = decal.finish;
        if (!finish.glows()) {
            finish.emission = {glm::dvec3(finish.color), 1};
            finish.emissionMap = decal.text ? nullptr : decal.image;
        }
        finish.emissionStrength = strength;
        return decal;
    };
    addProperty(*m_form, "placedGlow", tr("Glow"), range, strengthOf, glowingBy,
                tr("It shines in its own colours, as a neon sign does. A decal that glows is a mesh."));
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
    for (int row = m_list->count(); const Decal& decal : m_decals)
        m_list->item(--row)->setText(
            decal.copyNodes.size() > 1
                ? tr("%1, on %2 copies").arg(decal.image->name, QString::number(decal.copyNodes.size()))
                : decal.image->name);
    const std::optional<std::size_t> index = m_editor.selection.index();
    m_list->setCurrentRow(index ? m_list->count() - 1 - int(*index) : -1);
    m_emptyNote->setVisible(m_decals.empty());
    m_form->setEnabled(m_editor.editable() != nullptr);
    m_asMesh->setChecked(index && m_decals[*index].isMesh());
    m_asMesh->setEnabled(!index || !m_decals[*index].finish.glows());
    m_throughWalls->setChecked(index && m_decals[*index].reach != DecalReach::Seen);
    for (const auto& follow : m_followers)
        follow(index ? m_decals[*index] : Decal{.axes = uprightAxes({0, 0, 1})});
}

} // namespace daub
