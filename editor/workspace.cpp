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
    });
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
