#include "editor/panels/layers_panel.h"

#include "core/paint/layer_edits.h"
#include "editor/panels/layer_properties.h"
#include "editor/panels/panel_buttons.h"
#include "editor/panels/texture_menu.h"
#include "widgets/controls/thumbnail.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace daub {

LayersPanel::LayersPanel(Workspace& workspace)
    : m_workspace(workspace), m_list(new QListWidget),
      m_emptyNote(makeLabel(tr("No layers yet.\nAdd one below, or drop an image on the window."), LabelRole::Note))
{
    m_list->setObjectName("layers");
    m_list->setAccessibleName(tr("Layers"));
    m_list->setIconSize({36, 36});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_emptyNote);

    addWide(m_list, 1);
    addWide(createButtons());
    addWide(new LayerProperties(workspace));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_workspace.setActiveLayer(layerInRow(row).id);
    });
    connect(m_list, &QListWidget::itemChanged, this, &LayersPanel::rename);
    connect(&workspace, &Workspace::activeLayerChanged, this, &LayersPanel::refresh);
    refresh();
}

QWidget* LayersPanel::createButtons()
{
    auto* buttons = new PanelButtons;
    auto* textures = new TextureMenu(this);
    connect(textures, &TextureMenu::chosen, this, &LayersPanel::addLayer);
    m_add = buttons->add("addLayer", "add", tr("Add Layer"), {});
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setPopupMode(QToolButton::InstantPopup);
    m_add->setMenu(textures);
    buttons->addGap();
    m_raise = buttons->add("raiseLayer", "up", tr("Raise Layer"), [this] { moveActive(1); });
    m_lower = buttons->add("lowerLayer", "down", tr("Lower Layer"), [this] { moveActive(-1); });
    m_remove = buttons->add("removeLayer", "remove", tr("Delete Layer"), [this] {
        m_workspace.document().edit(tr("Delete Layer"),
                                    removeLayer(m_workspace.paint(), m_workspace.activeLayer()->id));
    });
    return buttons;
}

void LayersPanel::addLayer(const TexturePtr& texture)
{
    m_workspace.addLayer(texture ? Layer{.name = QFileInfo(texture->name).completeBaseName(), .texture = texture}
                                 : Layer{.name = tr("Colour"), .color = {0.8, 0.3, 0.2, 1}});
}

void LayersPanel::rename(QListWidgetItem* item)
{
    Layer layer = layerInRow(m_list->row(item));
    if (const QString name = item->text().simplified(); !name.isEmpty() && name != layer.name)
        layer.name = unusedLayerName(m_workspace.paint(), name);
    m_workspace.document().edit(tr("Rename Layer"), changeLayer(m_workspace.paint(), layer));
    refresh();
}

void LayersPanel::moveActive(int rowsUp)
{
    const int position = m_list->count() - 1 - m_list->currentRow() + rowsUp;
    m_workspace.document().edit(tr("Move Layer"),
                                moveLayer(m_workspace.paint(), m_workspace.activeLayer()->id, position));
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
        item->setIcon(thumbnail(layerInRow(row)));
        if (&layerInRow(row) == m_workspace.activeLayer())
            m_list->setCurrentRow(row);
    }
    m_emptyNote->setVisible(count == 0);
    m_add->setEnabled(m_workspace.document().hasLevel());
    m_raise->setEnabled(m_list->currentRow() > 0);
    m_lower->setEnabled(m_list->currentRow() + 1 < count);
    m_remove->setEnabled(count > 0);
}

} // namespace daub
