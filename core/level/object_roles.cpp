#include "core/level/object_roles.h"

#include "core/gltf/asset.h"
#include "core/gltf/node_notes.h"
#include "core/level/name_hints.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>

namespace daub {

namespace {

/// A node's visibility and level of detail, which its descendants inherit.
struct NodeRole {
    bool isUndrawn = false;
    int object = -1; ///< The node that identifies its LOD group, or -1.
    int lodNumber = 0;
    std::optional<int> standsInFor; ///< With MSFT_lod, the finest node, which this replaces at a distance.
};

using NodeRoles = std::map<int, NodeRole>;

/// A node's name, or empty if it is not text: some files have a number there.
QString nameOf(const JsonField& node)
{
    const JsonField name = node["name"];
    return name && name.json().is_string() ? name.text() : QString();
}

/// The value at a JSON pointer within a node's extensions, or null. Engines pass over a malformed extension.
Json extensionValue(const JsonField& node, const std::string& place)
{
    const Json::json_pointer pointer("/extensions/" + place);
    return node && node.json().contains(pointer) ? node.json()[pointer] : Json();
}

/// Siblings such as "Rock_LOD0" and "Rock_LOD1" are one object, and so are "Rock_LOD0.001" and "Rock_LOD1.001". A plain
/// "Rock" stands in for a missing level 0.
void findNamedLods(const GltfAsset& asset, const NodeTree& tree, NodeRoles& roles)
{
    static const QRegularExpression lodPart(R"([-_ .]LOD_?(\d{1,2})(?=([._ ]\d+)?\z))",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr int unnumbered = -1;
    std::map<std::pair<int, QString>, std::map<int, std::vector<int>>> families;
    for (const int node : tree.order) {
        QString name = nameOf(asset["nodes"].element(node));
        name.truncate(nodeHintStart(name));
        const QRegularExpressionMatch match = lodPart.match(name);
        const int number = match.hasMatch() ? match.captured(1).toInt() : unnumbered;
        if (!name.isEmpty())
            families[{tree.parents.at(node), name.remove(lodPart)}][number].push_back(node);
    }
    for (auto& [family, levels] : families) {
        if (levels.contains(0))
            levels.erase(unnumbered);
        if (levels.size() < 2)
            continue;
        // Copies of an object may have the same names. The n-th node of each level belongs to the n-th copy.
        const std::vector<int>& finest = levels.begin()->second;
        for (const auto& [number, nodes] : levels)
            for (std::size_t copy = 0; copy < nodes.size(); ++copy)
                roles[nodes[copy]] = {.object = finest[std::min(copy, finest.size() - 1)], .lodNumber = number};
    }
}

NodeRoles rolesOf(const GltfAsset& asset, const NodeTree& tree)
{
    NodeRoles roles;
    findNamedLods(asset, tree, roles);
    for (const int node : tree.order) {
        const std::vector<int> coarser = coarserNodes(asset, node);
        for (std::size_t index = 0; !coarser.empty() && index <= coarser.size(); ++index)
            roles[index == 0 ? node : coarser[index - 1]] = {
                .object = node, .lodNumber = int(index), .standsInFor = node};
    }
    for (const int node : tree.order) {
        const JsonField field = asset["nodes"].element(node);
        const NodeRole parent = roles[tree.parents.at(node)];
        NodeRole& role = roles[node];
        if (role.object < 0)
            role = parent;
        role.isUndrawn = parent.isUndrawn || isLeftOutName(nameOf(field)) ||
                         extensionValue(field, "KHR_node_visibility/visible") == false ||
                         (role.standsInFor && roles[*role.standsInFor].isUndrawn);
    }
    return roles;
}

/// Whether an object's LODs overlap. An asset kit may lay them out side by side, and then they are separate objects.
bool overlap(const std::map<int, std::vector<Surface*>>& levels)
{
    std::vector<Box3> bounds;
    for (const auto& [number, surfaces] : levels) {
        Box3& box = bounds.emplace_back();
        for (const Surface* surface : surfaces)
            for (const std::uint32_t vertex : surface->mesh->indices)
                box.add(surface->worldPosition(vertex));
    }
    const double slack = glm::length(bounds.front().size()) / 4;
    return std::ranges::all_of(bounds,
                               [&](const Box3& box) { return bounds.front().distanceTo(box.centre()) <= slack; });
}

Role roleByNames(const GltfAsset& asset, const Surface& surface, const NodeRole& node)
{
    if (const Role role = roleOfNodeName(surface.name); role != Role::Drawn)
        return role;
    return node.isUndrawn ? Role::Marker : roleOfMaterialName(nameOf(asset["materials"].element(surface.material)));
}

} // namespace

std::optional<Role> chosenRole(const GltfAsset& asset, const Surface& surface)
{
    const JsonField role = nodeNote(asset, surface.node, NodeNote::Roles)[std::to_string(surface.primitive)];
    return role ? std::optional(Role(role.choice(roleNames))) : std::nullopt;
}

void setChosenRole(GltfAsset& asset, const Surface& surface, std::optional<Role> role)
{
    const JsonField before = nodeNote(asset, surface.node, NodeNote::Roles);
    Json roles = before ? before.json() : Json::object();
    if (role)
        roles[std::to_string(surface.primitive)] = roleNames[int(*role)];
    else
        roles.erase(std::to_string(surface.primitive));
    setNodeNote(asset, surface.node, NodeNote::Roles, roles.empty() ? Json() : roles);
}

std::vector<int> coarserNodes(const GltfAsset& asset, int node)
{
    std::vector<int> nodes;
    const Json ids = extensionValue(asset["nodes"].element(node), "MSFT_lod/ids");
    for (const Json& id : ids.is_array() ? ids : Json::array())
        if (id.is_number_integer() && id >= 0 && id < asset["nodes"].size())
            nodes.push_back(id);
    return nodes;
}

void assignRoles(const GltfAsset& asset, const NodeTree& tree, std::vector<Surface>& surfaces)
{
    const NodeRoles roles = rolesOf(asset, tree);
    std::map<int, std::map<int, std::vector<Surface*>>> objects;
    for (Surface& surface : surfaces) {
        const NodeRole& role = roles.at(surface.node);
        const Role own = chosenRole(asset, surface).value_or(roleByNames(asset, surface, role));
        surface.isHelper = own != Role::Drawn;
        surface.isCollider = own == Role::Collider;
        if (role.object >= 0 && !surface.isHelper)
            objects[role.object][role.lodNumber].push_back(&surface);
    }
    for (const auto& [object, levels] : objects) {
        if (levels.size() < 2 || !overlap(levels))
            continue;
        const int count = std::min(int(levels.size()), maxLodCount);
        for (int index = 0; const auto& [number, members] : levels) {
            for (Surface* surface : members)
                surface->lod = {object, std::min(index, count - 1), count};
            ++index;
        }
    }
}

} // namespace daub
