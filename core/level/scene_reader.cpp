#include "core/level/scene_reader.h"

#include "core/base/parallel.h"
#include "core/gltf/asset.h"
#include "core/gltf/mesh_reader.h"
#include "core/level/object_roles.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <numeric>

namespace daub {

namespace {

/// Parses only nodes and meshes with tinygltf. It checks no bounds, so buffers are read through gltf/accessor.h.
tinygltf::Model parseStructure(const GltfAsset& asset)
{
    Json structure = {{"asset", {{"version", "2.0"}}}};
    for (const char* list : {"nodes", "meshes"})
        if (asset[list].size() > 0)
            structure[list] = asset.json[list];
    // tinygltf wants a buffer view behind all indices, which a sparse accessor need not have, so it gets stand-ins.
    const Json standIn = {{"bufferView", 0}, {"componentType", 5125}, {"count", 1}, {"type", "SCALAR"}};
    structure["accessors"] = Json(asset["accessors"].size(), standIn);
    structure["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 4}});
    const QByteArray text = dumpJson(structure);

    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.constData(), text.size(), ""))
        throw Error(Tr::tr("the glTF is not valid (%1)").arg(QString::fromStdString(error).trimmed()));

    // tinygltf drops a primitive that it cannot parse, which would shift the indices of the rest.
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh)
        if (const JsonField primitives = asset["meshes"].element(mesh)["primitives"];
            primitives.size() != model.meshes[mesh].primitives.size())
            primitives.fail(Tr::tr("holds a primitive with no valid attributes"));
    return model;
}

glm::dmat4 parentFromNode(const tinygltf::Node& node)
{
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 matrix(1);
    if (node.translation.size() == 3)
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& q = node.rotation; q.size() == 4)
        matrix *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
    return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

struct Hierarchy {
    NodeTree tree;
    std::map<int, glm::dmat4> worldFromNode;
};

/// Adds `first`, which is a child of `parent`, and all below it.
void addBranch(Hierarchy& hierarchy, const GltfAsset& asset, const tinygltf::Model& model, int first, int parent)
{
    for (std::vector pending{std::pair(first, parent)}; !pending.empty();) {
        const auto [index, above] = pending.back();
        pending.pop_back();
        const JsonField field = asset["nodes"].element(index);
        if (!hierarchy.tree.parents.emplace(index, above).second)
            field.fail(Tr::tr("has two parents, or is its own ancestor"));
        hierarchy.tree.order.push_back(index);
        hierarchy.worldFromNode[index] =
            (above < 0 ? glm::dmat4(1) : hierarchy.worldFromNode.at(above)) * parentFromNode(model.nodes[index]);
        const std::vector<int>& children = model.nodes[index].children;
        for (std::size_t child = children.size(); child-- > 0;)
            pending.emplace_back(children[child], index);
    }
}

Hierarchy walk(const GltfAsset& asset, const tinygltf::Model& model)
{
    Hierarchy hierarchy;
    NodeTree& tree = hierarchy.tree;
    for (const int root : rootNodes(asset))
        addBranch(hierarchy, asset, model, root, -1);
    // A coarser level of detail is not in the scene: it takes its node's place. The list grows during the loop.
    for (std::size_t next = 0; next < tree.order.size(); ++next)
        for (const int coarser : coarserNodes(asset, tree.order[next]))
            if (!tree.parents.contains(coarser))
                addBranch(hierarchy, asset, model, coarser, tree.parents.at(tree.order[next]));
    return hierarchy;
}

bool drawsTriangles(const tinygltf::Primitive& primitive)
{
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN &&
           primitive.attributes.contains("POSITION");
}

std::size_t triangleCount(const GltfAsset& asset, const tinygltf::Primitive& primitive)
{
    const int accessor = primitive.indices >= 0 ? primitive.indices : primitive.attributes.at("POSITION");
    const std::size_t count = elementCount(asset, accessor);
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
}

void poseAtRest(Surface& surface, const GltfAsset& asset, const tinygltf::Model& model, const Hierarchy& hierarchy)
{
    const tinygltf::Node& node = model.nodes[surface.node];
    const tinygltf::Primitive& primitive = model.meshes[node.mesh].primitives[surface.primitive];
    const bool skinned = node.skin >= 0 && primitive.attributes.contains("JOINTS_0");
    if (!skinned && primitive.targets.empty())
        return;

    Mesh posed = *surface.mesh;
    applyMorphs(posed, asset, primitive, node.weights.empty() ? model.meshes[node.mesh].weights : node.weights);
    if (skinned) {
        applySkin(posed, asset, primitive, asset["skins"].element(node.skin), hierarchy.worldFromNode);
        surface.place(glm::dmat4(1));
    }
    surface.mesh = std::make_shared<const Mesh>(std::move(posed));
    surface.deformation = skinned ? Deformation::Skin : Deformation::Morph;
}

} // namespace

std::vector<int> rootNodes(const GltfAsset& asset)
{
    const auto nodeIndex = [&](const JsonField& reference) {
        asset["nodes"].element(reference);
        return reference.json().get<int>();
    };
    std::vector<int> roots;
    if (asset["scenes"].size() > 0) {
        const JsonField scene = asset["scene"] ? asset["scenes"].element(asset["scene"]) : asset["scenes"].element(0);
        std::ranges::transform(scene["nodes"].items(), std::back_inserter(roots), nodeIndex);
        return roots;
    }
    roots.resize(asset["nodes"].size());
    std::iota(roots.begin(), roots.end(), 0);
    for (const JsonField& node : asset["nodes"].items())
        for (const JsonField& child : node["children"].items())
            roots[nodeIndex(child)] = -1;
    std::erase(roots, -1);
    return roots;
}

std::map<int, glm::dmat4> placedNodes(const GltfAsset& asset)
{
    return walk(asset, parseStructure(asset)).worldFromNode;
}

std::vector<Surface> readSurfaces(const GltfAsset& asset, const Progress& progress)
{
    const tinygltf::Model model = parseStructure(asset);
    const Hierarchy hierarchy = walk(asset, model);

    // Instances share a mesh. All are counted before any is read, so that a refusal is quick.
    std::map<const tinygltf::Primitive*, std::shared_ptr<Mesh>> meshes;
    std::vector<Surface> surfaces;
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const int index : hierarchy.tree.order) {
        const tinygltf::Node& node = model.nodes[index];
        if (node.mesh < 0)
            continue;
        asset["meshes"].element(asset["nodes"].element(index)["mesh"]);
        const tinygltf::Mesh& mesh = model.meshes[node.mesh];
        const QString name = QString::fromStdString(node.name.empty() ? mesh.name : node.name);
        for (std::size_t position = 0; position < mesh.primitives.size(); ++position) {
            const tinygltf::Primitive& primitive = mesh.primitives[position];
            const std::size_t count = drawsTriangles(primitive) ? triangleCount(asset, primitive) : 0;
            if (count == 0)
                continue;
            triangles += count;
            if (triangles > maxLevelTriangles)
                throw Error(Tr::tr("the level has more than the limit of %L1 triangles").arg(maxLevelTriangles));
            vertices += elementCount(asset, primitive.attributes.at("POSITION"));
            if (vertices > maxLevelVertices)
                throw Error(Tr::tr("the level has more than the limit of %L1 vertices").arg(maxLevelVertices));
            asset["materials"].element(primitive.material);
            std::shared_ptr<Mesh>& shared = meshes[&primitive];
            if (!shared)
                shared = std::make_shared<Mesh>();
            surfaces.push_back({index, int(position), primitive.material,
                                name.isEmpty() ? Tr::tr("Node %1").arg(index) : name, shared});
            surfaces.back().place(hierarchy.worldFromNode.at(index));
        }
    }

    const std::vector<std::pair<const tinygltf::Primitive*, std::shared_ptr<Mesh>>> unread(meshes.begin(),
                                                                                           meshes.end());
    parallelFor(unread.size(), progress, [&](std::size_t i) { *unread[i].second = readMesh(asset, *unread[i].first); });
    for (Surface& surface : surfaces)
        poseAtRest(surface, asset, model, hierarchy);
    assignRoles(asset, hierarchy.tree, surfaces);
    return surfaces;
}

} // namespace daub
