#include "editor/paths/paths_panel.h"

#include "core/paint/rules/freezing.h"
#include "core/sample/builtin_shapes.h"
#include "editor/workspace/paint_target.h"
#include "editor/workspace/texture_menu.h"
#include "widgets/controls/color_button.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/list_rows.h"
#include "widgets/controls/panel_buttons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <ranges>

namespace daub {

PathsPanel::PathsPanel(PathEditor& editor) : m_editor(editor), m_list(new QListWidget)
{
    QLabel* heading = addText({}, LabelRole::Heading);
    heading->setObjectName("pathsHeading");
    m_list->setObjectName("paths");
    m_list->setAccessibleName(Tr::tr("Paths"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setMinimumHeight(56);
    addWide(m_list, 1);
    addWide(createButtons());
    addMedium();
    addWidths();
    addShare("pathHardness", Tr::tr("Hardness"), &Path::hardness, false,
             Tr::tr("The share of the width that is painted in full"));
    addShare("pathBroken", Tr::tr("Broken edge"), &Path::brokenEdge, false);
    addShare("pathOpacity", Tr::tr("Opacity"), &Path::opacity, true);
    QCheckBox* closed = addCheck("pathClosed", Tr::tr("Closed"));

    connect(closed, &QCheckBox::clicked, this,
            [this](bool isOn) { m_editor.change(Tr::tr("Change Path"), [&](Path& path) { path.isClosed = isOn; }); });
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_editor.select(row < 0 ? std::nullopt : std::optional<std::size_t>(row)); });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_editor.change(Tr::tr("Rename Path"), [&](Path& path) {
            if (const QString name = item->text().simplified(); !name.isEmpty() && name != path.name)
                path.name = unusedName(m_editor.workspace.paint().paths, name);
        });
    });
    follow([this, heading, closed](const Path& path) {
        heading->setText(m_editor.selected() ? Tr::tr("Selected Path") : Tr::tr("Next Path"));
        closed->setChecked(path.isClosed);
        closed->setEnabled(m_editor.selected() != nullptr);
        listPaths();
    });
}

QWidget* PathsPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    buttons->addLabelled("newPath", "add", Tr::tr("New Path"), [this] { m_editor.select({}); });
    buttons->addGap();
    buttons->add("mergePath", "merge", Tr::tr("Merge into Paint"), [this] { merge(); });
    buttons->add("removePath", "remove", Tr::tr("Remove Path"), [this] { m_editor.remove(); });
    follow([this, buttons](const Path&) { buttons->setEnabled(m_editor.selected() != nullptr); });
    buttons->offerOn(*m_list);
    return buttons;
}

void PathsPanel::addMedium()
{
    QComboBox* medium = addChoice("pathLayer", Tr::tr("Paints"), {});
    auto* ribbon = add("pathRibbon", Tr::tr("Image"), new TextureButton(builtinRibbons, Tr::tr("None")),
                       Tr::tr("It repeats along the path, from left to right"));
    auto* tint = add("pathTint", Tr::tr("Tint"), new ColorButton);
    connect(tint, &ColorButton::edited, this, [this](glm::dvec4 color) {
        m_editor.change(Tr::tr("Path %1").arg(Tr::tr("Tint")), [&](Path& path) { path.tint = color; }, Step::New);
    });
    // A click on these controls takes no focus, so Enter and Delete still go to the view.
    medium->setFocusPolicy(Qt::TabFocus);
    ribbon->setFocusPolicy(Qt::TabFocus);
    connect(medium, &QComboBox::activated, this, [this](int index) {
        const std::vector<Layer>& layers = m_editor.workspace.paint().layers;
        if (index > 0)
            m_editor.carry(nullptr, layers.rbegin()[index - 1].id);
        else if (!m_editor.shown().ribbon)
            m_editor.carry(builtin(BuiltinRibbon::Dashes), m_editor.workspace.activeLayer.id());
    });
    connect(ribbon, &TextureButton::chosen, this,
            [this](const TexturePtr& image) { m_editor.carry(image, m_editor.workspace.activeLayer.id()); });
    follow([this, medium, ribbon, tint](const Path& path) {
        medium->clear();
        medium->addItem(themeIcon("path"), Tr::tr("A ribbon"));
        medium->setCurrentIndex(path.ribbon ? 0 : -1);
        for (const Layer& layer : std::views::reverse(m_editor.workspace.paint().layers)) {
            medium->addItem(layer.name);
            if (path.paints(layer.id))
                medium->setCurrentIndex(medium->count() - 1);
        }
        ribbon->setTexture(path.ribbon);
        tint->setColor(path.tint);
        for (QWidget* control : std::array<QWidget*, 2>{ribbon, tint})
            setRowVisible(control, path.ribbon != nullptr);
    });
}

void PathsPanel::addWidths()
{
    const auto widestOf = [](const Path& path) {
        return std::ranges::max(path.points, {}, &PathPoint::widthMetres).widthMetres;
    };
    const NumberRange range{Path::minWidthMetres, Path::maxWidthMetres, 2, " m", 1, {{0.05, 16}}};
    NumberField* whole = addNumber("pathWidth", Tr::tr("Width"), range,
                                   Tr::tr("Of the whole path, where it is widest. [ and ], or Ctrl and the wheel"));
    NumberField* here =
        addNumber("pointWidth", Tr::tr("At this point"), range, Tr::tr("The width at the selected point"));
    connect(whole, &NumberField::edited, this,
            [this, widestOf](double metres, Step step) { m_editor.widen(metres / widestOf(m_editor.shown()), step); });
    connect(here, &NumberField::edited, this, [this](double metres, Step step) {
        m_editor.change(
            Tr::tr("Point Width"), [&](Path& path) { path.points[m_editor.pointIndex()].widthMetres = metres; }, step);
    });
    follow([this, whole, here, widestOf](const Path& path) {
        whole->setValue(widestOf(path));
        here->setValue(path.points[m_editor.pointIndex()].widthMetres);
        here->setEnabled(m_editor.selected() != nullptr);
    });
}

void PathsPanel::addShare(const char* id, const QString& label, double Path::* member, bool suitsRibbons,
                          const QString& toolTip)
{
    NumberField* field = addNumber(id, label, NumberRange::percent(), toolTip);
    connect(field, &NumberField::edited, this, [this, label, member](double value, Step step) {
        m_editor.change(Tr::tr("Path %1").arg(label), [&](Path& path) { path.*member = value; }, step);
    });
    follow([this, field, member, suitsRibbons](const Path& path) {
        field->setValue(path.*member);
        setRowVisible(field, suitsRibbons || !path.ribbon);
    });
}

void PathsPanel::merge()
{
    Workspace& workspace = m_editor.workspace;
    if (const QString refusal = m_editor.refusal(); !refusal.isEmpty()) {
        workspace.notices.tell(refusal);
        return;
    }
    Fill merged;
    const auto work = [&merged, project = workspace.document.project(), derived = *workspace.live.derived(),
                       path = m_editor.shown()](const Progress& progress) {
        merged = mergePath(derived.survey(), project.paint, path, progress);
    };
    if (runJob(window(), Tr::tr("Merging the path…"), Tr::tr("The path could not be merged."), work) &&
        workspace.document.edit(Tr::tr("Merge Path"), std::move(merged.edit)))
        reportFullFaces(workspace, merged.fullFaces);
}

void PathsPanel::listPaths()
{
    QStringList names;
    for (const Path& path : m_editor.workspace.paint().paths)
        names << path.name;
    const std::optional<std::size_t> index = m_editor.selectedIndex();
    setRows(*m_list, names, index ? int(*index) : -1, Qt::ItemIsEditable);
}

void PathsPanel::follow(const std::function<void(const Path&)>& show)
{
    m_editor.follow(this, [this, show] { show(m_editor.shown()); });
}

} // namespace daub
