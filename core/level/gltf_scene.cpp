#include "core/level/gltf_scene.h"

#include "core/base/parallel.h"
#include "core/level/gltf_accessor.h"
#include "core/level/gltf_asset.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <numeric>

namespace daub {

namespace {

/// tinygltf gets the scene's structure alone. It checks no bounds, so buffers are read through gltf_accessor.h.
tinygltf::Model parseStructure(const GltfAsset& asset)
{
    Json structure = {{"asset", {{"version", "2.0"}}}};
    for (const char* list : {"nodes", "meshes", "accessors", "bufferViews"})
        if (asset[list].size() > 0)
            structure[list] = asset.json[list];
    const QByteArray text = dumpJson(structure);

    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.constData(), text.size(), ""))
        throw Error(Tr::tr("the glTF is not valid (%1)").arg(QString::fromStdString(error).trimmed()));

    // It leaves out a primitive that it cannot parse, which would shift the indices of the rest.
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
    std::vector<int> order;
    std::map<int, glm::dmat4> worldFromNode;
};

Hierarchy walk(const GltfAsset& asset, const tinygltf::Model& model)
{
    Hierarchy hierarchy;
    std::vector<std::pair<int, glm::dmat4>> pending;
    const auto push = [&](const std::vector<int>& nodes, const glm::dmat4& worldFromParent) {
        for (std::size_t i = nodes.size(); i-- > 0;)
            pending.emplace_back(nodes[i], worldFromParent);
    };
    for (push(rootNodes(asset), glm::dmat4(1)); !pending.empty();) {
        const auto [index, worldFromParent] = pending.back();
        pending.pop_back();
        const JsonField field = asset["nodes"].element(index);
        const glm::dmat4 world = worldFromParent * parentFromNode(model.nodes[index]);
        if (!hierarchy.worldFromNode.emplace(index, world).second)
            field.fail(Tr::tr("has two parents, or is its own ancestor"));
        hierarchy.order.push_back(index);
        push(model.nodes[index].children, world);
    }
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
    const auto count = asset["accessors"].element(accessor)["count"].json().get<std::size_t>();
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
}

std::vector<std::uint32_t> asTriangleList(std::vector<std::uint32_t> indices, int mode)
{
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN)
            list.insert(list.end(), {indices[i + 1], indices[i + 2], indices[0]});
        else
            list.insert(list.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
    }
    return list;
}

/// Reads the attributes of a primitive, or of one of its morph targets.
class AttributeReader {
public:
    AttributeReader(const GltfAsset& asset, const tinygltf::Primitive& primitive) : m_asset(asset)
    {
        m_vertexCount =
            asset["accessors"].element(primitive.attributes.at("POSITION"))["count"].json().get<std::size_t>();
        for (const auto& [semantic, index] : primitive.attributes)
            accessor(index);
    }

    template <int N>
    std::vector<glm::vec<N, float>> read(const std::map<std::string, int>& attributes, const std::string& semantic,
                                         float fill = 0) const
    {
        const auto found = attributes.find(semantic);
        if (found == attributes.end())
            return {};
        Elements elements = readElements(m_asset, accessor(found->second));
        const auto notFinite = [](float value) { return !std::isfinite(value); };
        if (semantic == "POSITION" && std::ranges::any_of(elements.values, notFinite))
            accessor(found->second).fail(Tr::tr("holds a position that is not a finite number"));
        std::ranges::replace_if(elements.values, notFinite, 0.0F);
        return elements.toVectors<N>(fill);
    }

private:
    JsonField accessor(int index) const
    {
        JsonField field = m_asset["accessors"].element(index);
        if (field["count"].json() != m_vertexCount)
            field.fail(Tr::tr("does not have one element for each vertex"));
        return field;
    }

    const GltfAsset& m_asset;
    std::size_t m_vertexCount = 0;
};

Mesh readMesh(const GltfAsset& asset, const tinygltf::Primitive& primitive)
{
    const AttributeReader reader(asset, primitive);
    const std::map<std::string, int>& attributes = primitive.attributes;
    Mesh mesh{reader.read<3>(attributes, "POSITION"), reader.read<3>(attributes, "NORMAL"),
              reader.read<4>(attributes, "TANGENT", 1), reader.read<4>(attributes, "COLOR_0", 1)};
    for (int set = 0; attributes.contains(uvSemantic(set)); ++set)
        mesh.uvSets.push_back(reader.read<2>(attributes, uvSemantic(set)));

    if (primitive.indices >= 0) {
        const JsonField accessor = asset["accessors"].element(primitive.indices);
        mesh.indices = readIndices(asset, accessor);
        if (std::ranges::any_of(mesh.indices, [&](std::uint32_t index) { return index >= mesh.positions.size(); }))
            accessor.fail(Tr::tr("refers to a vertex that does not exist"));
    } else {
        mesh.indices.resize(mesh.positions.size());
        std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
    }
    mesh.indices = asTriangleList(std::move(mesh.indices), primitive.mode);
    return mesh;
}

void applyMorphs(Mesh& mesh, const GltfAsset& asset, const tinygltf::Primitive& primitive,
                 const std::vector<double>& weights)
{
    const AttributeReader reader(asset, primitive);
    for (std::size_t target = 0; target < std::min(weights.size(), primitive.targets.size()); ++target) {
        const std::vector<glm::vec3> offsets = reader.read<3>(primitive.targets[target], "POSITION");
        for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex)
            mesh.positions[vertex] += offsets[vertex] * float(weights[target]);
    }
}

/// Moves the mesh to where its joints put it, in world space.
void applySkin(Mesh& mesh, const GltfAsset& asset, const tinygltf::Primitive& primitive, const JsonField& skin,
               const Hierarchy& hierarchy)
{
    Elements inverseBinds{{16}};
    if (skin["inverseBindMatrices"])
        inverseBinds = readElements(asset, asset["accessors"].element(skin["inverseBindMatrices"]));
    std::vector<glm::mat4> poses;
    for (const JsonField& joint : skin["joints"].items()) {
        const auto placed =
            hierarchy.worldFromNode.find(int(joint.integer(0, std::int64_t(asset["nodes"].size()) - 1)));
        const bool bound = inverseBinds.format.components == 16 && poses.size() < inverseBinds.count();
        const glm::mat4 inverseBind = bound ? glm::make_mat4(inverseBinds[poses.size()].data()) : glm::mat4(1);
        poses.push_back(placed == hierarchy.worldFromNode.end() ? glm::mat4(1)
                                                                : glm::mat4(placed->second) * inverseBind);
    }

    const AttributeReader reader(asset, primitive);
    const std::vector<glm::vec4> joints = reader.read<4>(primitive.attributes, "JOINTS_0");
    const std::vector<glm::vec4> weights = reader.read<4>(primitive.attributes, "WEIGHTS_0");
    for (std::size_t vertex = 0; vertex < std::min(joints.size(), weights.size()); ++vertex) {
        glm::mat4 pose(0);
        for (int i = 0; i < 4; ++i)
            if (joints[vertex][i] >= 0 && joints[vertex][i] < float(poses.size()))
                pose += poses[std::size_t(joints[vertex][i])] * weights[vertex][i];
        if (pose[3][3] <= 0)
            continue;
        mesh.positions[vertex] = pose * glm::vec4(mesh.positions[vertex], 1) / pose[3][3];
        if (!mesh.normals.empty())
            mesh.normals[vertex] = glm::mat3(pose) * mesh.normals[vertex];
    }
    mesh.tangents.clear();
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
        applySkin(posed, asset, primitive, asset["skins"].element(node.skin), hierarchy);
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

std::vector<Surface> readSurfaces(const GltfAsset& asset, const Progress& progress)
{
    const tinygltf::Model model = parseStructure(asset);
    const Hierarchy hierarchy = walk(asset, model);

    // Instances share a mesh. All are counted before any is read, so that a refusal is quick.
    std::map<const tinygltf::Primitive*, std::shared_ptr<Mesh>> meshes;
    std::vector<Surface> surfaces;
    std::size_t triangles = 0;
    for (const int index : hierarchy.order) {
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
    return surfaces;
}

} // namespace daub
