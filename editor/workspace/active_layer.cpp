#include "editor/workspace/active_layer.h"

#include "core/paint/edits/layer_edits.h"

namespace daub {

QString stepOn(const Layer& layer, const QString& action)
{
    return Tr::tr("%1: %2").arg(action, layer.name);
}

ActiveLayer::ActiveLayer(Document& document) : m_document(document)
{
    document.onChange(ProjectPart::Layers | ProjectPart::LayerLabels, this, [this](const Change& change) {
        if (change.touches(ProjectPart::Project))
            m_id = {};
        keepValid();
    });
}

void ActiveLayer::choose(LayerId layer)
{
    if (std::exchange(m_id, layer) != layer)
        Q_EMIT changed();
}

void ActiveLayer::add(Layer layer)
{
    const Paint& paint = m_document.paint();
    layer.name = unusedName(paint.layers, layer.name);
    const QString step = stepOn(layer, Tr::tr("Add Layer"));
    if (m_document.edit(step, addLayer(paint, std::move(layer))))
        choose(paint.layers.back().id);
}

void ActiveLayer::keepValid()
{
    if (const std::vector<Layer>& layers = m_document.paint().layers; !get())
        m_id = layers.empty() ? LayerId() : layers.back().id;
    Q_EMIT changed();
}

} // namespace daub
