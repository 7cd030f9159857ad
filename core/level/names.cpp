#include "core/level/names.h"

#include "core/level/lods.h"

#include <QRegularExpression>

namespace daub {

namespace {

template <class NameOf>
std::set<SurfaceId> surfacesCalled(const Level& level, const QStringList& names, const NameOf& nameOf)
{
    std::set<SurfaceId> surfaces;
    for (const QString& name : names) {
        // Qt's own wildcards would also give a meaning to the brackets and slashes that names often have.
        const QRegularExpression pattern(
            QRegularExpression::anchoredPattern(QRegularExpression::escape(name).replace("\\*", ".*")));
        for (SurfaceId id; id.value < level.surfaces().size(); ++id.value)
            if (pattern.match(nameOf(id)).hasMatch())
                surfaces.insert(id);
    }
    return surfaces;
}

} // namespace

std::set<SurfaceId> surfacesOfObjects(const Level& level, const QStringList& names)
{
    return withAllLods(level, surfacesCalled(level, names, [&](SurfaceId id) { return level.surface(id).name; }));
}

std::set<SurfaceId> surfacesOfMaterials(const Level& level, const QStringList& names)
{
    return surfacesCalled(level, names, [&](SurfaceId id) { return level.material(id).name; });
}

} // namespace daub
