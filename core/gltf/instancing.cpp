#include "core/gltf/instancing.h"

#include "core/gltf/accessor.h"
#include "core/gltf/node_notes.h"

#include <set>

namespace daub {

namespace {

constexpr const char* instancingExtension = "EXT_mesh_gpu_instancing";
constexpr std::int64_t maxInstances = 1'000'000;

/// One node for each instance that `node` draws.
std::vector<Json> instanceNodes(const GltfAsset& asset, const JsonField& node)
{
    const JsonField attributes = node["extensions"][instancingExtension]["attributes"];
    Json shared = {{"mesh", node["mesh"].json()}};
    if (node["weights"])
        shared["weights"] = node["weights"].json();
    std::vector<Json> instances;
    for (const std::string& semantic : attributes.keys()) {
        const JsonField accessor = asset["accessors"].element(attributes[semantic]);
        const auto count = std::size_t(accessor["count"].integer(1, maxInstances));
        if (instances.empty())
            instances.resize(count, shared);
        if (count != instances.size())
            attributes.fail(Tr::tr("differ in their number of elements"));
        if (semantic != "TRANSLATION" && semantic != "ROTATION" && semantic != "SCALE")
            continue;

        const std::vector<glm::vec4> values = readElements(asset, accessor).toVectors<4>();
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (semantic == "ROTATION")
                instances[index]["rotation"] = components(glm::normalize(glm::dvec4(values[index])));
            else
                instances[index][semantic == "SCALE" ? "scale" : "translation"] = components(glm::vec3(values[index]));
        }
    }
    return instances;
}

/// The nodes that expandInstances made of one instanced node.
struct InstanceGroup {
    int parent = 0;
    int mesh = 0;
    int firstNode = 0;
    int count = 0;
};

std::vector<InstanceGroup> instanceGroups(const GltfAsset& asset)
{
    std::vector<InstanceGroup> groups;
    const auto nodeCount = int(asset["nodes"].size());
    for (int parent = 0, firstFree = 0; parent < nodeCount; ++parent) {
        if (const JsonField note = nodeNote(asset, parent, NodeNote::Instances)) {
            const auto first = int(note["firstNode"].integer(std::max(firstFree, parent + 1), nodeCount - 1));
            groups.push_back({parent, int(note["mesh"].integer(0, std::int64_t(asset["meshes"].size()) - 1)), first,
                              int(note["count"].integer(1, nodeCount - first))});
            firstFree = first + groups.back().count;
        }
    }
    return groups;
}

/// The group's EXT_mesh_gpu_instancing object, cut down to the instances whose indices are in `kept`.
Json extensionFor(GltfAsset& asset, const InstanceGroup& group, const std::vector<int>& kept)
{
    Json extension = nodeNote(asset, group.parent, NodeNote::Instances)["extension"].json();
    if (std::ssize(kept) == group.count)
        return extension;
    for (const std::string& semantic : JsonField(extension)["attributes"].keys()) {
        const JsonField reference = JsonField(extension)["attributes"][semantic];
        const Elements all = readElements(asset, asset["accessors"].element(reference));
        if (std::cmp_not_equal(all.count(), group.count))
            reference.fail(Tr::tr("differ in their number of elements"));
        Elements some{all.format};
        for (const int instance : kept)
            some.values.insert(some.values.end(), all[instance].begin(), all[instance].end());
        Json accessor = writeAttribute(asset, semantic, std::move(some));
        if (Json& view = asset.json["bufferViews"].back(); !view.contains("byteStride"))
            view.erase("target");
        extension["attributes"][semantic] = asset.add("accessors", std::move(accessor));
    }
    return extension;
}

/// Removes nodes and renumbers the rest. Only nodes that Daub added move, and only scenes and parents refer to them.
void removeNodes(GltfAsset& asset, const std::vector<bool>& isRemoved)
{
    std::vector<int> newIndices(isRemoved.size(), -1);
    Json::array_t kept;
    for (std::size_t index = 0; index < isRemoved.size(); ++index) {
        if (!isRemoved[index]) {
            newIndices[index] = int(kept.size());
            kept.push_back(std::move(asset.json["nodes"][index]));
        }
    }
    const auto renumber = [&](Json& owner, const char* list) {
        if (!owner.contains(list))
            return;
        std::vector<int> nodes;
        for (const JsonField& node : JsonField(owner)[list].items())
            if (const int index = newIndices[node.integer(0, std::ssize(newIndices) - 1)]; index >= 0)
                nodes.push_back(index);
        owner[list] = nodes;
        if (nodes.empty())
            owner.erase(list);
    };
    for (Json& node : kept)
        renumber(node, "children");
    for (std::size_t scene = 0; scene < asset["scenes"].size(); ++scene)
        renumber(asset.json["scenes"][scene], "nodes");
    asset.json["nodes"] = std::move(kept);
}

} // namespace

void expandInstances(GltfAsset& asset)
{
    const bool isRequired = std::ranges::any_of(
        asset["extensionsRequired"].items(), [](const JsonField& name) { return name.text() == instancingExtension; });
    const std::size_t authoredNodes = asset["nodes"].size();
    for (int index = 0; std::cmp_less(index, authoredNodes); ++index) {
        const JsonField node = asset["nodes"].element(index);
        if (!node["extensions"][instancingExtension])
            continue;
        std::vector<Json> instances = instanceNodes(asset, node);
        if (!instances.empty())
            setNodeNote(asset, index, NodeNote::Instances,
                        {{"extension", node["extensions"][instancingExtension].json()},
                         {"required", isRequired},
                         {"mesh", node["mesh"].json()},
                         {"firstNode", asset["nodes"].size()},
                         {"count", instances.size()}});
        for (Json& instance : instances)
            asset.addChild(index, asset.add("nodes", std::move(instance)));
        if (asset["nodes"].size() - authoredNodes > maxInstances)
            throw Error(Tr::tr("the level has more than the limit of %1 instances").arg(maxInstances));
        for (const char* moved : {"mesh", "weights"})
            asset.json["nodes"][index].erase(moved);
        eraseExtension(asset.json["nodes"][index], instancingExtension);
    }
    asset.dropExtension(instancingExtension);
}

void restoreInstances(GltfAsset& asset)
{
    std::vector<bool> isRemoved(asset["nodes"].size());
    bool isRequired = false;
    for (const InstanceGroup& group : instanceGroups(asset)) {
        std::map<int, std::vector<int>> byMesh;
        for (int instance = 0; instance < group.count; ++instance)
            if (const JsonField node = asset["nodes"].element(group.firstNode + instance); !node["children"])
                byMesh[node["mesh"].json().get<int>()].push_back(instance);
        for (const auto& [mesh, instances] : byMesh) {
            // A single instance stays a plain node, which every engine can draw.
            if (instances.size() < 2)
                continue;
            isRequired = isRequired || nodeNote(asset, group.parent, NodeNote::Instances)["required"].flag(false);
            Json drawn = {{"mesh", mesh},
                          {"extensions", {{instancingExtension, extensionFor(asset, group, instances)}}}};
            if (const JsonField weights = asset["nodes"].element(group.firstNode)["weights"])
                drawn["weights"] = weights.json();
            for (const int instance : instances)
                isRemoved[group.firstNode + instance] = true;
            // The parent draws the first mesh, and a child of it each further one.
            if (Json& parent = asset.json["nodes"][group.parent]; !parent.contains("mesh")) {
                parent.merge_patch(drawn);
            } else {
                asset.json["nodes"][group.firstNode + instances.front()] = std::move(drawn);
                isRemoved[group.firstNode + instances.front()] = false;
            }
        }
    }
    if (std::ranges::count(isRemoved, true) == 0)
        return;
    removeNodes(asset, isRemoved);
    asset.useExtension(instancingExtension);
    if (isRequired)
        asset.json["extensionsRequired"].push_back(instancingExtension);
}

qint64 drawCallsSavedByInstances(const GltfAsset& asset, const std::map<int, PaintedLook>& looks)
{
    qint64 saved = 0;
    for (const InstanceGroup& group : instanceGroups(asset)) {
        const auto primitives = qint64(asset["meshes"].element(group.mesh)["primitives"].size());
        std::set<std::optional<int>> drawn;
        for (int node = group.firstNode; node < group.firstNode + group.count; ++node)
            if (const PaintedLook look = looks.contains(node) ? looks.at(node) : PaintedLook();
                !look.isAlone && !drawn.insert(look.model).second)
                saved += primitives + look.addedPrimitives;
    }
    return saved;
}

} // namespace daub
