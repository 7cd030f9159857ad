#include "editor/painting/layer_list.h"

#include "core/paint/edits/layer_edits.h"
#include "editor/painting/layer_maps.h"
#include "widgets/controls/switch_delegate.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/thumbnail.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace daub {

namespace {

constexpr int idRole = Qt::UserRole;
// A row's icon is its material, and then its map. It is drawn at twice this size.
constexpr QRect materialPlace(0, 0, 28, 28);
constexpr QRect mapPlace(31, 0, 38, 28);
constexpr QSize rowIconSize(69, 28);

QIcon rowIconOf(const QIcon& material, const QImage& map)
{
    QPixmap pixmap(rowIconSize * 2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(2, 2);
    painter.drawPixmap(materialPlace, material.pixmap(materialPlace.size() * 2));
    painter.drawImage(mapPlace, map);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Selection must not tint the icon.
    return icon;
}

bool needsDecalsRow(const Paint& paint)
{
    return !paint.decals.empty() || std::ranges::any_of(paint.layers, &Layer::liesOverDecals) ||
           std::ranges::any_of(paint.paths, [](const Path& path) { return path.ribbon != nullptr; }) ||
           std::ranges::any_of(paint.canvases, [](const auto& entry) { return !entry.second.decalPixels.isBlank(); });
}

void showBadges(QListWidgetItem& item, const Layer& layer, const Paint& paint)
{
    const bool hasPaths = std::ranges::any_of(paint.paths, [&](const Path& path) { return path.paints(layer.id); });
    QStringList icons;
    QStringList lines{layer.name};
    for (const auto& [applies, icon, words] : {std::tuple(!layer.rules.empty(), "rules", Tr::tr("It has rules.")),
                                               {hasPaths, "path", Tr::tr("Paths paint it.")}}) {
        if (applies) {
            icons << icon;
            lines << words;
        }
    }
    item.setData(SwitchDelegate::badgesRole, icons);
    item.setToolTip(plainToolTip(lines.join('\n')));
}

} // namespace

LayerList::LayerList(Workspace& workspace, const SceneView& view) : m_workspace(workspace), m_view(view)
{
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setIconSize(rowIconSize);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setItemDelegate(new SwitchDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(110);

    connect(this, &QListWidget::itemSelectionChanged, this, &LayerList::followSelection);
    connect(this, &QListWidget::itemChanged, this, &LayerList::applyRow);
    connect(model(), &QAbstractItemModel::rowsMoved, this, [this] {
        if (!m_isDropping)
            reorder(listedStack());
    });

    m_mapDelay.setSingleShot(true);
    m_mapDelay.setInterval(std::chrono::milliseconds(400));
    connect(&m_mapDelay, &QTimer::timeout, this, &LayerList::refreshMaps);
    const auto refreshMapsSoon = [this] { m_mapDelay.start(); };
    connect(&workspace.live, &LivePaint::canvasChanged, this, refreshMapsSoon);
    connect(&workspace.live, &LivePaint::facesChanged, this, refreshMapsSoon);
    connect(&view, &SceneView::cameraChanged, this, refreshMapsSoon);
    workspace.scope.follow(this, refreshMapsSoon);
    workspace.document.onChange(ProjectPart::Layers, this, refreshMapsSoon);
    workspace.document.onChange(ProjectPart::Project | ProjectPart::Paths | ProjectPart::Decals, this,
                                [this](const Change& change) {
                                    if (change.touches(ProjectPart::Project)) {
                                        m_maps.clear();
                                        m_shownActive = {};
                                    }
                                    refresh();
                                });
    workspace.activeLayer.follow(this, [this] { refresh(); });
}

std::vector<Layer> LayerList::selectedLayers() const
{
    std::vector<Layer> layers = m_workspace.paint().layers;
    std::erase_if(layers, [rows = selectedRows()](const Layer& layer) { return !rows.contains(layer.id); });
    return layers;
}

void LayerList::select(const std::set<LayerId>& rows)
{
    const QSignalBlocker blocker(this);
    for (int row = 0; row < count(); ++row)
        if (item(row)->isSelected() != rows.contains(idOf(row)))
            item(row)->setSelected(rows.contains(idOf(row)));
}

std::vector<LayerId> LayerList::stackAfterMoving(int step) const
{
    const std::set<LayerId> selected = selectedRows();
    std::vector<LayerId> stack = listedStack();
    const std::span rows = std::span(stack).first(count());
    if (step > 0)
        std::ranges::reverse(rows);
    for (std::size_t row = 1; row < rows.size(); ++row)
        if (selected.contains(rows[row]) && !selected.contains(rows[row - 1]))
            std::swap(rows[row], rows[row - 1]);
    if (step > 0)
        std::ranges::reverse(rows);
    return stack;
}

void LayerList::reorder(const std::vector<LayerId>& stack)
{
    const std::vector<Layer> moved = selectedLayers();
    if (std::ranges::is_permutation(stack, stackOf(m_workspace.paint())))
        m_workspace.document.edit(moved.size() == 1 ? stepOn(moved[0], tr("Move Layer")) : tr("Reorder Layers"),
                                  restack(m_workspace.paint(), stack));
    refresh();
}

void LayerList::editEach(const std::vector<Layer>& layers, const QString& action,
                         const std::function<PaintEdit(const Layer&)>& editOf)
{
    if (layers.empty() || m_workspace.document.isInTransaction())
        return;
    Transaction step(m_workspace.document, layers.size() == 1 ? stepOn(layers[0], action)
                                                              : tr("%1: %2 layers").arg(action).arg(layers.size()));
    for (const Layer& layer : layers)
        step.apply(editOf(layer));
    step.commit();
}

void LayerList::dropEvent(QDropEvent* event)
{
    {
        const QScopedValueRollback dropping(m_isDropping, true);
        QListWidget::dropEvent(event);
    }
    reorder(listedStack());
}

LayerId LayerList::idOf(int row) const
{
    return {item(row)->data(idRole).toUInt()};
}

std::set<LayerId> LayerList::selectedRows() const
{
    std::set<LayerId> rows;
    for (const QListWidgetItem* each : selectedItems())
        rows.insert(idOf(row(each)));
    return rows;
}

std::vector<LayerId> LayerList::listedStack() const
{
    std::vector<LayerId> stack;
    for (int row = count(); row-- > 0;)
        stack.push_back(idOf(row));
    if (std::ranges::count(stack, decalsRow) == 0)
        stack.push_back(decalsRow);
    return stack;
}

void LayerList::followSelection()
{
    if (m_isDropping)
        return;
    const std::vector<Layer> layers = selectedLayers();
    if (currentItem() && currentItem()->isSelected() && idOf(currentRow()) != decalsRow)
        m_workspace.activeLayer.choose(idOf(currentRow()));
    else if (!layers.empty() && !selectedRows().contains(m_workspace.activeLayer.id()))
        m_workspace.activeLayer.choose(layers.back().id);
    refresh();
}

void LayerList::applyRow(QListWidgetItem* item)
{
    const Paint& paint = m_workspace.paint();
    if (idOf(row(item)) == decalsRow)
        return;
    const Layer own = *paint.findLayer(idOf(row(item)));
    const auto setOnAll = [&, layers = item->isSelected() ? selectedLayers() : std::vector{own}](
                              bool Layer::* flag, const QString& onText, const QString& offText) {
        editEach(layers, own.*flag ? offText : onText, [&](Layer layer) {
            layer.*flag = !(own.*flag);
            return changeLayer(paint, layer);
        });
    };
    if (item->data(SwitchDelegate::HiddenRole).toBool() != own.isHidden) {
        setOnAll(&Layer::isHidden, tr("Hide Layer"), tr("Show Layer"));
    } else if (item->data(SwitchDelegate::LockedRole).toBool() != own.isLocked) {
        setOnAll(&Layer::isLocked, tr("Lock Layer"), tr("Unlock Layer"));
    } else if (const QString name = item->text().simplified();
               !name.isEmpty() && item->text() != own.name && name != own.name) {
        Layer renamed = own;
        renamed.name = unusedName(paint.layers, name);
        m_workspace.document.edit(stepOn(renamed, tr("Rename Layer")), changeLayer(paint, renamed));
    }
    refresh();
}

void LayerList::refreshMaps()
{
    // Changing a row would throw away what is being typed in it, and a stroke must not wait for the maps.
    if (state() == EditingState || m_workspace.document.isInTransaction()) {
        m_mapDelay.start();
        return;
    }
    if (m_workspace.document.hasLevel())
        m_maps =
            mapsOfLayers(m_workspace.document.level(), m_workspace.scope->visibility, m_workspace.paint().layers,
                         m_workspace.live.canvases(), {m_view.camera(), {mapPlace.width() * 2, mapPlace.height() * 2}});
    refresh();
}

void LayerList::refresh()
{
    if (m_isDropping)
        return;
    std::vector<LayerId> rows = stackOf(m_workspace.paint());
    if (!needsDecalsRow(m_workspace.paint()))
        std::erase(rows, decalsRow);
    std::ranges::reverse(rows);

    const LayerId active = m_workspace.activeLayer.id();
    std::set<LayerId> selected = selectedRows();
    std::erase_if(selected, [&](LayerId id) { return std::ranges::count(rows, id) == 0; });
    const bool isNewlyActive = std::exchange(m_shownActive, active) != active;
    if (selected.empty() || (isNewlyActive && !selected.contains(active)))
        selected = {active};
    const LayerId current = currentItem() && selected.contains(idOf(currentRow())) ? idOf(currentRow()) : active;
    {
        // Items are kept, since this may run within one of their own signals.
        const QSignalBlocker blocker(this);
        while (count() > std::ssize(rows))
            delete takeItem(count() - 1);
        for (int row = 0; const LayerId id : rows) {
            showRow(row < count() ? *item(row) : *new QListWidgetItem(this), id);
            if (id == current && row != currentRow())
                setCurrentRow(row, QItemSelectionModel::NoUpdate);
            ++row;
        }
        select(selected);
    }
    Q_EMIT refreshed();
}

void LayerList::showRow(QListWidgetItem& item, LayerId id) const
{
    const Layer* layer = m_workspace.paint().findLayer(id);
    item.setData(idRole, id.value);
    item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, layer != nullptr));
    item.setText(layer ? layer->name : tr("Decals"));
    item.setData(SwitchDelegate::HiddenRole, layer ? QVariant(layer->isHidden) : QVariant());
    item.setData(SwitchDelegate::LockedRole, layer ? QVariant(layer->isLocked) : QVariant());
    item.setIcon(
        rowIconOf(layer ? thumbnail(*layer) : themeIcon("decal"), m_maps.contains(id) ? m_maps.at(id) : QImage()));
    if (layer)
        showBadges(item, *layer, m_workspace.paint());
    else
        item.setToolTip(plainToolTip(tr("The decals, ribbons and colour. Layers above this row lie over them.")));
}

} // namespace daub
