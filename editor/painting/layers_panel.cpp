#include "editor/painting/layers_panel.h"

#include "core/material/layer_file.h"
#include "core/paint/edits/layer_edits.h"
#include "editor/painting/crowding_note.h"
#include "editor/painting/layer_form.h"
#include "editor/painting/material_menu.h"
#include "editor/workspace/file_choosers.h"
#include "editor/workspace/image_drag.h"
#include "editor/workspace/layer_sources.h"
#include "editor/workspace/paint_target.h"
#include "widgets/controls/jobs.h"
#include "widgets/controls/panel_buttons.h"
#include "widgets/controls/switch_delegate.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/thumbnail.h"

#include <QAbstractItemModel>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace daub {

namespace {

void showBadges(QListWidgetItem& item, const Layer& layer, const Paint& paint)
{
    const bool hasPaths = std::ranges::any_of(paint.paths, [&](const Path& path) { return path.paints(layer.id); });
    QStringList icons;
    QStringList lines{layer.name};
    for (const auto& [applies, icon, words] : {std::tuple(!layer.rules.empty(), "rules", Tr::tr("It has rules.")),
                                               {hasPaths, "path", Tr::tr("Paths paint it.")},
                                               {layer.liesOverDecals, "decal", Tr::tr("It lies over the decals.")}}) {
        if (applies) {
            icons << icon;
            lines << words;
        }
    }
    item.setData(SwitchDelegate::badgesRole, icons);
    item.setToolTip(plainToolTip(lines.join('\n')));
}

} // namespace

LayersPanel::LayersPanel(const Workbench& bench)
    : m_workspace(bench.workspace), m_list(new QListWidget),
      m_emptyNote(makeLabel(tr("No layers yet.\nAdd one below, or drop an image on the window."), LabelRole::Note))
{
    m_list->setObjectName("layers");
    m_list->setAccessibleName(tr("Layers"));
    m_list->setIconSize({28, 28});
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setMinimumHeight(110);
    m_list->setItemDelegate(new SwitchDelegate(m_list));
    acceptImageDrops(*m_list->viewport(), [this](const Layer& material, QPointF) { addLayer(material); });
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_emptyNote);

    addWide(m_list, 1);
    addWide(createButtons());
    addWide(new CrowdingNote(bench));
    addWide(new LayerForm(m_workspace));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_workspace.activeLayer.choose(layerInRow(row).id);
    });
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                const LayerId moved = layerInRow(from).id;
                const int row = before > from ? before - 1 : before;
                m_workspace.document.edit(stepOn(layerInRow(from), tr("Move Layer")),
                                          moveLayer(m_workspace.paint(), moved, m_list->count() - 1 - row));
                m_workspace.activeLayer.choose(moved);
                refresh();
            });
    connect(m_list, &QListWidget::itemChanged, this, &LayersPanel::applyRow);
    connect(&m_workspace.activeLayer, &Observable::changed, this, &LayersPanel::refresh);
    m_workspace.document.onChange(ProjectPart::Paths, this, [this] { refresh(); });
    m_workspace.view.follow(this, [this] { refresh(); });
}

QWidget* LayersPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    auto* textures = new MaterialMenu(m_workspace, [this](const Layer& material) { addLayer(material); }, this);
    QAction* afterChoices = textures->actions().at(3);
    for (const auto& [id, icon, text, add] :
         {std::tuple("addSplatMap", "mask", tr("Splat Map…"), &chooseSplatMap),
          std::tuple("addLayersFrom", "open", tr("Add Layers From…"), &chooseProjectForLayers)}) {
        auto* action = new QAction(themeIcon(icon), text, textures);
        action->setObjectName(id);
        connect(action, &QAction::triggered, this, [this, choose = add] { choose(m_workspace, window()); });
        textures->insertAction(afterChoices, action);
    }
    m_add = buttons->addMenu("addLayer", tr("Add Layer"), textures);
    m_add->setText(tr("New"));
    buttons->addGap();
    m_solo = buttons->add("soloLayer", "solo", tr("Solo: Show Only the Active Layer"), [this] {
        m_workspace.view.change([](ViewOptions& options) { options.isSolo = !options.isSolo; });
    });
    m_solo->setCheckable(true);
    m_raise = buttons->add("raiseLayer", "up", tr("Raise Layer"), [this] { moveActive(1); });
    m_lower = buttons->add("lowerLayer", "down", tr("Lower Layer"), [this] { moveActive(-1); });
    m_duplicate = buttons->add("duplicateLayer", "copy", tr("Duplicate Layer"), [this] { duplicateActive(); });
    m_save = buttons->add("saveLayer", "save", tr("Save Layer to the Library"), [this] { saveActive(); });
    m_clear = buttons->add("clearLayer", "clear", tr("Clear Layer"), [this] {
        m_workspace.document.edit(m_workspace.activeLayer.step(tr("Clear Layer")),
                                  clearLayer(m_workspace.paint(), m_workspace.activeLayer->id, *m_workspace.scope));
        if (m_workspace.paint().derives(m_workspace.activeLayer.id()))
            m_workspace.notices.tell(tr("The layer's hand paint is cleared. Its rules and paths still paint it."));
    });
    m_remove = buttons->add("removeLayer", "remove", tr("Delete Layer"), [this] {
        m_workspace.document.edit(m_workspace.activeLayer.step(tr("Delete Layer")),
                                  removeLayer(m_workspace.paint(), m_workspace.activeLayer->id));
    });
    buttons->offerOn(*m_list);
    return buttons;
}

void LayersPanel::addLayer(const Layer& material)
{
    if (m_workspace.document.hasLevel())
        m_workspace.activeLayer.add(newLayerOf(material));
}

void LayersPanel::applyRow(QListWidgetItem* item)
{
    Layer layer = layerInRow(m_list->row(item));
    QString text = tr("Rename Layer");
    if (const QString name = item->text().simplified();
        !name.isEmpty() && item->text() != layer.name && name != layer.name)
        layer.name = unusedName(m_workspace.paint().layers, name);
    if (std::exchange(layer.isHidden, item->data(SwitchDelegate::HiddenRole).toBool()) !=
        item->data(SwitchDelegate::HiddenRole).toBool())
        text = layer.isHidden ? tr("Hide Layer") : tr("Show Layer");
    if (std::exchange(layer.isLocked, item->data(SwitchDelegate::LockedRole).toBool()) !=
        item->data(SwitchDelegate::LockedRole).toBool())
        text = layer.isLocked ? tr("Lock Layer") : tr("Unlock Layer");
    m_workspace.document.edit(stepOn(layer, text), changeLayer(m_workspace.paint(), layer));
    refresh();
}

void LayersPanel::duplicateActive()
{
    const Paint& paint = m_workspace.paint();
    const Layer original = *m_workspace.activeLayer.get();
    const auto fullFaces = std::ranges::count_if(paint.canvases, [&](const auto& entry) {
        return entry.second.masks.contains(original.id) && entry.second.masks.size() == maxLayersPerFace;
    });
    if (!m_workspace.document.edit(stepOn(original, tr("Duplicate Layer")),
                                   duplicateLayer(paint, original.id, original.name)))
        return;
    m_workspace.activeLayer.choose(std::next(paint.findLayer(original.id))->id);
    reportFullFaces(m_workspace, fullFaces);
}

void LayersPanel::saveActive()
{
    const Layer layer = *m_workspace.activeLayer.get();
    constexpr int longestName = 60;
    static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f]|^\.)");
    const QString path =
        QDir(savedLayersFolder()).filePath(layer.name.left(longestName).replace(unfit, "_") + ".daublayer");
    const auto save = [&](const Progress&) {
        QDir().mkpath(savedLayersFolder());
        saveLayer(layer, path);
    };
    if (confirmOverwrite(window(), path) &&
        runJob(window(), tr("Saving the layer…"), tr("The layer could not be saved."), save))
        m_workspace.notices.tell(tr("\"%1\" is in the library, under Saved Layers.").arg(layer.name));
}

void LayersPanel::moveActive(int rowsUp)
{
    const int position = m_list->count() - 1 - m_list->currentRow() + rowsUp;
    m_workspace.document.edit(m_workspace.activeLayer.step(tr("Move Layer")),
                              moveLayer(m_workspace.paint(), m_workspace.activeLayer->id, position));
}

const Layer& LayersPanel::layerInRow(int row) const
{
    return m_workspace.paint().layers.rbegin()[row];
}

void LayersPanel::refresh()
{
    // Items are kept, since this may run within one of their own signals.
    const QSignalBlocker blocker(m_list);
    const int count = int(m_workspace.paint().layers.size());
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(layerInRow(row).name);
        item->setData(SwitchDelegate::HiddenRole, layerInRow(row).isHidden);
        item->setData(SwitchDelegate::LockedRole, layerInRow(row).isLocked);
        showBadges(*item, layerInRow(row), m_workspace.paint());
        item->setIcon(thumbnail(layerInRow(row)));
        if (&layerInRow(row) == m_workspace.activeLayer.get())
            m_list->setCurrentRow(row);
    }
    m_emptyNote->setVisible(count == 0);
    m_add->setEnabled(m_workspace.document.hasLevel());
    m_raise->setEnabled(m_list->currentRow() > 0);
    m_lower->setEnabled(m_list->currentRow() + 1 < count);
    const Layer* active = m_workspace.activeLayer.get();
    m_solo->setChecked(m_workspace.view->isSolo);
    m_solo->setEnabled(active || m_solo->isChecked());
    for (QToolButton* button : {m_duplicate, m_save})
        button->setEnabled(active != nullptr);
    for (QToolButton* button : {m_clear, m_remove})
        button->setEnabled(active && !active->isLocked);
}

} // namespace daub
