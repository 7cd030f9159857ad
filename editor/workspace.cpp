#include "editor/workspace.h"

#include "core/paint/layer_edits.h"
#include "core/sample/builtin_decals.h"

namespace daub {

Workspace::Workspace()
{
    m_settings.decalImage = builtin(BuiltinDecal::Sun);
    connect(&m_document, &Document::layersChanged, this, &Workspace::keepActiveLayerValid);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_activeLayer = {};
        keepActiveLayerValid();
        changeLook([this](Look& look) {
            look.voxels = {.isVisible = !m_document.hasLevel() || !collision().probes.empty(),
                           .colorsByHeight = !m_document.hasLevel()};
        });
        selectProbe(0);
    });
    connect(&m_document, &Document::collisionChanged, this, &Workspace::collisionChanged);
}

std::optional<std::size_t> Workspace::selectedProbe() const
{
    const std::size_t count = collision().probes.size();
    return count == 0 ? std::nullopt : std::optional(std::min(m_selectedProbe, count - 1));
}

void Workspace::selectProbe(std::size_t index)
{
    m_selectedProbe = index;
    Q_EMIT collisionChanged();
}

void Workspace::setActiveLayer(LayerId layer)
{
    if (std::exchange(m_activeLayer, layer) != layer)
        Q_EMIT activeLayerChanged();
}

void Workspace::addLayer(Layer layer)
{
    layer.name = unusedLayerName(paint(), layer.name);
    m_document.edit(tr("Add Layer"), daub::addLayer(paint(), std::move(layer)));
    setActiveLayer(paint().layers.back().id);
}

void Workspace::keepActiveLayerValid()
{
    if (!activeLayer())
        m_activeLayer = paint().layers.empty() ? LayerId() : paint().layers.back().id;
    Q_EMIT activeLayerChanged();
}

} // namespace daub
