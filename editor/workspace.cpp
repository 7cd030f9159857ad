#include "editor/workspace.h"

#include "core/paint/layer_edits.h"
#include "core/sample/builtin_decals.h"

namespace daub {

Workspace::Workspace()
{
    m_settings.decalImage = builtin(BuiltinDecal::Sun);
    connect(&m_document, &Document::layersChanged, this, &Workspace::keepActiveLayerValid);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_scopedLevel = m_document.project().level;
        m_look = {.shading = m_look.shading, .showsGrid = true};
        selectDecal({});
        keepActiveLayerValid();
        changeLook([this](Look& look) {
            look.voxels = {.isVisible = !m_document.hasLevel() || !collision().probes.empty(),
                           .colorsByHeight = !m_document.hasLevel()};
            look.showsAudit = !m_document.hasLevel();
        });
        selectProbe(0);
    });
    connect(&m_document, &Document::levelChanged, this, &Workspace::carryScopeOver);
    connect(&m_document, &Document::decalsChanged, this, &Workspace::decalsChanged);
    connect(&m_document, &Document::collisionChanged, this, &Workspace::collisionChanged);
}

void Workspace::isolate(const std::set<SurfaceId>& surfaces)
{
    changeLook([&](Look& look) {
        look.scope.visibility.hidden.clear();
        for (SurfaceId id; id.value < m_document.level().surfaces().size(); ++id.value)
            if (!surfaces.contains(id))
                look.scope.visibility.hidden.insert(id);
    });
}

std::optional<SurfacePoint> Workspace::pick(const Ray& ray) const
{
    if (!m_document.hasLevel())
        return {};
    return m_document.level().rays().pick(ray, scope().visibility);
}

std::optional<std::size_t> Workspace::selectedDecal() const
{
    if (m_selectedDecal && *m_selectedDecal >= paint().decals.size())
        return {};
    return m_selectedDecal;
}

void Workspace::selectDecal(std::optional<std::size_t> index)
{
    m_selectedDecal = index;
    Q_EMIT decalsChanged();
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
    if (m_look.activeLayer == layer)
        return;
    changeLook([&](Look& look) { look.activeLayer = layer; });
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
        changeLook(
            [this](Look& look) { look.activeLayer = paint().layers.empty() ? LayerId() : paint().layers.back().id; });
    Q_EMIT activeLayerChanged();
}

void Workspace::carryScopeOver()
{
    const LevelPtr before = std::exchange(m_scopedLevel, m_document.project().level);
    changeLook([&](Look& look) {
        for (std::set<SurfaceId>* surfaces : {&look.scope.visibility.hidden, &look.scope.locked})
            *surfaces = counterparts(*before, *surfaces, *m_scopedLevel);
    });
}

} // namespace daub
