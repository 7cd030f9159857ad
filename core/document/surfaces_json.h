#pragma once

#include "core/base/json.h"
#include "core/level/level.h"

#include <nlohmann/json.hpp>

namespace daub {

// A project names a surface by its node and primitive. `level` is null in a project that has none.

inline SurfaceId savedSurface(const JsonField& owner, const Level* level, const JsonField& node,
                              const JsonField& primitive)
{
    const std::pair<int, int> place(node.integer(0, INT32_MAX), primitive.integer(0, INT32_MAX));
    const std::optional<SurfaceId> found = level ? level->findSurface(place.first, place.second) : std::nullopt;
    if (!found)
        owner.fail(Tr::tr("is on a surface that the level does not have"));
    return *found;
}

inline std::set<SurfaceId> surfacesFromJson(const JsonField& list, const Level* level)
{
    std::set<SurfaceId> surfaces;
    for (const JsonField& entry : list.items())
        surfaces.insert(savedSurface(entry, level, entry.element(0), entry.element(1)));
    return surfaces;
}

inline Json surfacesToJson(const std::set<SurfaceId>& surfaces, const Level* level)
{
    Json list = Json::array();
    for (const SurfaceId id : surfaces)
        list.push_back({level->surface(id).node, level->surface(id).primitive});
    return list;
}

} // namespace daub
