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
#include "widgets/controls/theme.h"

#include <QDir>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace daub {

LayersPanel::LayersPanel(const Workbench& bench)
    : m_workspace(bench.workspace), m_list(new LayerList(m_workspace, bench.viewport)),
      m_emptyNote(makeLabel(tr("No layers yet.\nAdd one below, or drop an image on the window."), LabelRole::Note))
{
    acceptImageDrops(*m_list->viewport(), [this](const Layer& material, QPointF) { addLayer(material); });
    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list))->addWidget(m_emptyNote);

    addWide(m_list, 2);
    addWide(createButtons());
    addWide(new CrowdingNote(bench));
    addWide(new LayerForm(m_workspace), 3);

    connect(m_list, &LayerList::refreshed, this, &LayersPanel::refresh);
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
    m_raise =
        buttons->add("raiseLayer", "up", tr("Raise Layer"), [this] { m_list->reorder(m_list->stackAfterMoving(1)); });
    m_lower = buttons->add("lowerLayer", "down", tr("Lower Layer"),
                           [this] { m_list->reorder(m_list->stackAfterMoving(-1)); });
    m_duplicate = buttons->add("duplicateLayer", "copy", tr("Duplicate Layer"), [this] { duplicateSelected(); });
    m_save = buttons->add("saveLayer", "save", tr("Save to the Library"), [this] { saveSelected(); });
    m_clear = buttons->add("clearLayer", "clear", tr("Clear Layer"), [this] { clearSelected(); });
    m_remove = buttons->add("removeLayer", "remove", tr("Delete Layer"), [this] {
        m_list->editEach(unlockedOfSelected(), tr("Delete Layer"),
                         [this](const Layer& layer) { return removeLayer(m_workspace.paint(), layer.id); });
    });
    buttons->offerOn(*m_list);
    return buttons;
}

void LayersPanel::addLayer(const Layer& material)
{
    if (m_workspace.document.hasLevel())
        m_workspace.activeLayer.add(newLayerOf(material));
}

void LayersPanel::duplicateSelected()
{
    const Paint& paint = m_workspace.paint();
    const std::vector<Layer> originals = m_list->selectedLayers();
    std::size_t fullFaces = 0;
    m_list->editEach(originals, tr("Duplicate Layer"), [&](const Layer& original) {
        fullFaces += std::ranges::count_if(paint.canvases, [&](const auto& entry) {
            return entry.second.masks.contains(original.id) && entry.second.masks.size() == maxLayersPerFace;
        });
        return duplicateLayer(paint, original.id, original.name);
    });
    std::set<LayerId> copies;
    for (const Layer& original : originals)
        if (const Layer* layer = paint.findLayer(original.id); layer != &paint.layers.back())
            copies.insert(std::next(layer)->id);
    m_list->select(copies);
    if (!copies.empty())
        m_workspace.activeLayer.choose(*copies.rbegin());
    reportFullFaces(m_workspace, fullFaces);
}

void LayersPanel::saveSelected()
{
    const std::vector<Layer> layers = m_list->selectedLayers();
    QStringList names;
    for (const Layer& layer : layers)
        names.prepend(layer.name);
    constexpr int longestName = 60;
    // Windows forbids these signs in a file's name, and keeps these words for devices.
    static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString name = names.join(" + ").left(longestName);
    const QString path =
        QDir(savedLayersFolder())
            .filePath(QString(name).replace(unfit, "_") + (layers.size() == 1 ? ".daublayer" : ".daubstack"));
    const auto save = [&](const Progress&) {
        QDir().mkpath(savedLayersFolder());
        layers.size() == 1 ? saveLayer(layers[0], path) : saveLayerStack(layers, path);
    };
    if (confirmOverwrite(window(), path) &&
        runJob(window(), tr("Saving the layer…"), tr("The layer could not be saved."), save))
        m_workspace.notices.tell(tr("\"%1\" is in the library, under Saved Layers.").arg(name));
}

void LayersPanel::clearSelected()
{
    const Paint& paint = m_workspace.paint();
    const std::vector<Layer> layers = unlockedOfSelected();
    m_list->editEach(layers, tr("Clear Layer"),
                     [&](const Layer& layer) { return clearLayer(paint, layer.id, *m_workspace.scope); });
    if (std::ranges::any_of(layers, [&](const Layer& layer) { return paint.derives(layer.id); }))
        m_workspace.notices.tell(tr("The layer's hand paint is cleared. Its rules and paths still paint it."));
}

std::vector<Layer> LayersPanel::unlockedOfSelected() const
{
    std::vector<Layer> layers = m_list->selectedLayers();
    std::erase_if(layers, [](const Layer& layer) { return layer.isLocked; });
    return layers;
}

void LayersPanel::refresh()
{
    m_emptyNote->setVisible(m_list->count() == 0);
    m_add->setEnabled(m_workspace.document.hasLevel());
    m_raise->setEnabled(m_list->stackAfterMoving(1) != stackOf(m_workspace.paint()));
    m_lower->setEnabled(m_list->stackAfterMoving(-1) != stackOf(m_workspace.paint()));
    m_solo->setChecked(m_workspace.view->isSolo);
    m_solo->setEnabled(m_workspace.activeLayer.get() || m_solo->isChecked());
    for (QToolButton* button : {m_duplicate, m_save})
        button->setEnabled(!m_list->selectedLayers().empty());
    for (QToolButton* button : {m_clear, m_remove})
        button->setEnabled(!unlockedOfSelected().empty());
}

} // namespace daub
