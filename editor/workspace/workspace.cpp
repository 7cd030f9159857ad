#include "editor/workspace/workspace.h"

#include "core/level/lods.h"
#include "core/paint/layer_edits.h"
#include "core/sample/builtin_decals.h"

namespace daub {

namespace {

template <class Item, class ItemId>
std::optional<std::size_t> positionOf(const std::vector<Item>& items, std::optional<ItemId> id)
{
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

template <class Item>
auto idAt(const std::vector<Item>& items, std::optional<std::size_t> position)
{
    return position && *position < items.size() ? std::optional(items[*position].id) : std::nullopt;
}

void setMembership(std::set<SurfaceId>& set, std::set<SurfaceId> surfaces, bool belongs)
{
    if (belongs)
        set.merge(surfaces);
    else
        std::erase_if(set, [&](SurfaceId id) { return surfaces.contains(id); });
}

} // namespace

Workspace::Workspace()
{
    m_settings.decalImage = builtin(BuiltinDecal::Sun);
    connect(&m_document, &Document::layersChanged, this, &Workspace::keepActiveLayerValid);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_scopedLevel = m_document.project().level;
        m_look = {.shading = m_look.shading, .showsGrid = true};
        if (m_scopedLevel)
            m_look.scope.visibility = m_scopedLevel->startingVisibility();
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

void Workspace::setHidden(const std::set<SurfaceId>& surfaces, bool isHidden)
{
    changeLook([&](Look& look) {
        setMembership(look.scope.visibility.hidden, withAllLods(m_document.level(), surfaces), isHidden);
    });
}

void Workspace::setLocked(const std::set<SurfaceId>& surfaces, bool isLocked)
{
    changeLook(
        [&](Look& look) { setMembership(look.scope.locked, withAllLods(m_document.level(), surfaces), isLocked); });
}

void Workspace::showAll()
{
    changeLook([&](Look& look) { look.scope.visibility.hidden = m_document.level().startingVisibility().hidden; });
}

void Workspace::isolate(const std::set<SurfaceId>& surfaces)
{
    const std::set<SurfaceId> kept = withAllLods(m_document.level(), surfaces);
    changeLook([&](Look& look) {
        look.scope.visibility.hidden.clear();
        for (SurfaceId id; id.value < m_document.level().surfaces().size(); ++id.value)
            if (!kept.contains(id))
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
    return positionOf(paint().decals, m_selectedDecal);
}

void Workspace::selectDecal(std::optional<std::size_t> index)
{
    m_selectedDecal = idAt(paint().decals, index);
    Q_EMIT decalsChanged();
}

std::optional<std::size_t> Workspace::selectedProbe() const
{
    return positionOf(collision().probes, m_selectedProbe);
}

void Workspace::selectProbe(std::optional<std::size_t> index)
{
    m_selectedProbe = idAt(collision().probes, index);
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
        Scope& scope = look.scope;
        if (!before || !m_scopedLevel) {
            scope = {m_scopedLevel ? m_scopedLevel->startingVisibility() : Visibility()};
            return;
        }
        for (std::set<SurfaceId>* surfaces : {&scope.visibility.hidden, &scope.locked})
            *surfaces = withAllLods(*m_scopedLevel, counterparts(*before, *surfaces, *m_scopedLevel));
        scope.visibility.hidden.merge(newHelpers(*before, *m_scopedLevel));
        scope.visibility.lod = m_scopedLevel->lod(scope.visibility.lod.index);
    });
}

} // namespace daub
