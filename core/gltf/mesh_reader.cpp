#include "core/gltf/mesh_reader.h"

#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"

#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <numeric>

namespace daub {

namespace {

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
    AttributeReader(const GltfAsset& asset, const tinygltf::Primitive& primitive)
        : m_asset(asset), m_vertexCount(elementCount(asset, primitive.attributes.at("POSITION")))
    {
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

} // namespace

std::size_t elementCount(const GltfAsset& asset, int accessor)
{
    return asset["accessors"].element(accessor)["count"].json().get<std::size_t>();
}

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

void applySkin(Mesh& mesh, const GltfAsset& asset, const tinygltf::Primitive& primitive, const JsonField& skin,
               const std::map<int, glm::dmat4>& worldFromNode)
{
    Elements inverseBinds{{16}};
    if (skin["inverseBindMatrices"])
        inverseBinds = readElements(asset, asset["accessors"].element(skin["inverseBindMatrices"]));
    std::vector<glm::mat4> poses;
    for (const JsonField& joint : skin["joints"].items()) {
        const auto placed = worldFromNode.find(int(joint.integer(0, std::int64_t(asset["nodes"].size()) - 1)));
        const bool bound = inverseBinds.format.components == 16 && poses.size() < inverseBinds.count();
        const glm::mat4 inverseBind = bound ? glm::make_mat4(inverseBinds[poses.size()].data()) : glm::mat4(1);
        poses.push_back(placed == worldFromNode.end() ? glm::mat4(1) : glm::mat4(placed->second) * inverseBind);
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

} // namespace daub
