#include "core/paint/edits/copy_edits.h"

#include "core/level/lods.h"
#include "core/paint/decal/decal_layer.h"
#include "core/paint/decal/decal_projection.h"

namespace daub {

namespace {

/// Each decal that `nodes` share with other copies is split into one for each of them, and one for the rest.
std::vector<Decal> withOwnDecals(const Level& level, const std::vector<Decal>& decals, const std::set<int>& nodes)
{
    std::vector<Decal> split;
    for (const Decal& decal : decals) {
        std::set<int> rest = decal.copyNodes;
        std::erase_if(rest, [&](int node) { return nodes.contains(node); });
        if (!rest.empty() || decal.copyNodes.empty()) {
            const int anchor = rest.empty() || rest.contains(decal.anchorNode) ? decal.anchorNode : *rest.begin();
            split.emplace_back(repeatOn(level, decal, anchor)).copyNodes = rest;
        }
        for (const int node : decal.copyNodes)
            if (nodes.contains(node))
                split.emplace_back(repeatOn(level, decal, node)).id = DecalId::unique();
    }
    return split;
}

} // namespace

PaintEdit setOwnCopies(const Level& level, const Paint& paint, const std::set<SurfaceId>& surfaces, bool areOwn)
{
    std::set<int> nodes;
    for (const SurfaceId id : withAllLods(level, surfaces))
        nodes.insert(level.surface(id).node);
    CopyRoles roles = paint.copyRoles;
    for (const int node : nodes)
        for (const SurfaceId id : level.surfacesOf(node))
            if (areOwn)
                roles[id] = CopyRole::Own;
            else if (roles.contains(id) && roles.at(id) == CopyRole::Own)
                roles.erase(id);
    if (roles == paint.copyRoles)
        return {};
    PaintEdit edit = areOwn ? setDecals(level, paint, withOwnDecals(level, paint.decals, nodes)) : PaintEdit();
    edit.copyRoles = std::move(roles);
    return edit;
}

} // namespace daub
