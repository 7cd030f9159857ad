#include "editor/workspace/level_scope.h"

#include "core/level/lods.h"

namespace daub {

namespace {

void setMembership(std::set<SurfaceId>& set, std::set<SurfaceId> surfaces, bool belongs)
{
    if (belongs)
        set.merge(surfaces);
    else
        std::erase_if(set, [&](SurfaceId id) { return surfaces.contains(id); });
}

} // namespace

LevelScope::LevelScope(const Document& document) : m_document(document)
{
    document.onChange(ProjectPart::Level, this, [this](const Change& change) {
        change.touches(ProjectPart::Project) ? start(change.outlook) : carryOver();
    });
}

void LevelScope::setHidden(const std::set<SurfaceId>& surfaces, bool isHidden)
{
    change([&](Scope& scope) { setMembership(scope.visibility.hidden, withAllLods(*m_level, surfaces), isHidden); });
}

void LevelScope::setLocked(const std::set<SurfaceId>& surfaces, bool isLocked)
{
    change([&](Scope& scope) { setMembership(scope.locked, withAllLods(*m_level, surfaces), isLocked); });
}

void LevelScope::isolate(const std::set<SurfaceId>& surfaces)
{
    const std::set<SurfaceId> kept = withAllLods(*m_level, surfaces);
    change([&](Scope& scope) {
        scope.visibility.hidden.clear();
        for (SurfaceId id; id.value < m_level->surfaces().size(); ++id.value)
            if (!kept.contains(id))
                scope.visibility.hidden.insert(id);
    });
}

void LevelScope::showAll()
{
    change([&](Scope& scope) { scope.visibility.hidden = m_level->startingVisibility().hidden; });
}

std::optional<SurfacePoint> LevelScope::pick(const Ray& ray) const
{
    return m_level ? m_level->rays().pick(ray, (*this)->visibility) : std::nullopt;
}

void LevelScope::start(const std::optional<Outlook>& saved)
{
    m_level = m_document.project().level;
    Scope scope{m_level ? m_level->startingVisibility() : Visibility()};
    if (saved)
        scope = {{saved->hidden, saved->cutHeight, scope.visibility.lod}, saved->locked};
    set(scope);
}

void LevelScope::carryOver()
{
    if (!m_level || !m_document.hasLevel()) {
        start({});
        return;
    }
    const LevelPtr before = std::exchange(m_level, m_document.project().level);
    change([&](Scope& scope) {
        daub::carryOver(scope.visibility.hidden, scope.locked, *before, *m_level);
        scope.visibility.lod = m_level->lod(scope.visibility.lod.index);
    });
}

} // namespace daub
