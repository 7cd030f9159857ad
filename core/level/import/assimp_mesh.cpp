#include "core/level/import/assimp_mesh.h"

#include "core/gltf/accessor.h"
#include "core/gltf/mesh.h"
#include "core/image/color.h"
#include "core/level/import/triangulation.h"

#include <assimp/mesh.h>
#include <meshoptimizer.h>

namespace daub {

namespace {

/// Vertex attributes by their glTF semantic, such as "POSITION".
using VertexAttributes = std::map<std::string, Elements>;

glm::vec3 toVector(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

bool isDirection(glm::vec3 vector)
{
    return unitOr(vector, {}) != glm::dvec3(0);
}

/// The vertex normals; a vertex without one gets its triangle's. Empty if the mesh has none, and so is shaded flat.
std::vector<glm::vec3> normalsOf(const aiMesh& mesh, const std::vector<std::uint32_t>& indices)
{
    std::vector<glm::vec3> normals(mesh.mNormals ? mesh.mNumVertices : 0);
    std::ranges::transform(std::span(mesh.mNormals, normals.size()), normals.begin(), toVector);
    if (std::ranges::none_of(normals, isDirection))
        return {};
    for (std::size_t index = 0; index < indices.size(); ++index) {
        const auto corner = [&](int which) { return toVector(mesh.mVertices[indices[index / 3 * 3 + which]]); };
        if (glm::vec3& normal = normals[indices[index]]; !isDirection(normal))
            normal = unitOr(areaVector({corner(0), corner(1), corner(2)}), {0, 1, 0});
    }
    return normals;
}

VertexAttributes attributesOf(const aiMesh& mesh, const std::vector<std::uint32_t>& indices)
{
    VertexAttributes attributes;
    const auto add = [&](const std::string& semantic, const auto& valueOf) {
        std::vector<decltype(valueOf(0U))> values(mesh.mNumVertices);
        for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex)
            values[vertex] = valueOf(vertex) + 0.0F; // Adding zero makes -0 into 0, so that the two are joined.
        attributes[semantic] = Elements::from(values);
    };
    add("POSITION", [&](unsigned vertex) { return toVector(mesh.mVertices[vertex]); });
    const std::vector<glm::vec3> normals = normalsOf(mesh, indices);
    if (!normals.empty())
        add("NORMAL", [&](unsigned vertex) { return normals[vertex]; });
    const auto hasTangent = [&](std::uint32_t vertex) { return isDirection(toVector(mesh.mTangents[vertex])); };
    if (!normals.empty() && mesh.HasTangentsAndBitangents() && std::ranges::all_of(indices, hasTangent)) {
        add("TANGENT", [&](unsigned vertex) {
            const glm::vec3 tangent = toVector(mesh.mTangents[vertex]);
            const glm::vec3 bitangent = glm::cross(normals[vertex], tangent);
            return glm::vec4(tangent, glm::dot(bitangent, toVector(mesh.mBitangents[vertex])) < 0 ? -1 : 1);
        });
    }
    for (unsigned set = 0; mesh.HasVertexColors(set); ++set) {
        // Some scanners write an OBJ's colours from 0 to 255.
        const std::span colors(mesh.mColors[set], mesh.mNumVertices);
        const auto isWhole = [](const aiColor4D& c) { return glm::fract(glm::vec3(c.r, c.g, c.b)) == glm::vec3(0); };
        const auto isOverOne = [](const aiColor4D& c) { return std::max({c.r, c.g, c.b}) > 1; };
        const float white = std::ranges::any_of(colors, isOverOne) && std::ranges::all_of(colors, isWhole) ? 255 : 1;
        add("COLOR_" + std::to_string(set), [&](unsigned vertex) {
            const aiColor4D& color = colors[vertex];
            return linearFromSrgb(glm::vec4(glm::vec3(color.r, color.g, color.b) / white, color.a));
        });
    }
    for (unsigned set = 0; set < mesh.GetNumUVChannels(); ++set) {
        add(uvSemantic(int(set)), [&](unsigned vertex) {
            // Assimp's origin is the image's bottom left, and glTF's its top left.
            const aiVector3D uv = mesh.HasTextureCoords(set) ? mesh.mTextureCoords[set][vertex] : aiVector3D();
            return glm::vec2(uv.x, 1 - uv.y);
        });
    }
    return attributes;
}

std::vector<std::uint32_t> trianglesOf(const aiMesh& mesh)
{
    std::vector<std::uint32_t> indices;
    std::vector<glm::dvec3> corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const std::span vertices(face.mIndices, face.mNumIndices);
        if (vertices.size() == 3) {
            indices.insert(indices.end(), vertices.begin(), vertices.end());
            continue;
        }
        corners.clear();
        for (const unsigned vertex : vertices)
            corners.emplace_back(toVector(mesh.mVertices[vertex]));
        for (const std::array<std::size_t, 3>& triangle : triangulate(corners))
            for (const std::size_t corner : triangle)
                indices.push_back(vertices[corner]);
    }
    return indices;
}

/// Joins the vertices that are the same in every attribute, and drops those that no triangle uses.
void joinEqualVertices(VertexAttributes& attributes, std::vector<std::uint32_t>& indices)
{
    const std::size_t count = attributes.at("POSITION").count();
    std::vector<float> interleaved;
    for (std::size_t vertex = 0; vertex < count; ++vertex)
        for (const auto& [semantic, elements] : attributes)
            interleaved.insert(interleaved.end(), elements[vertex].begin(), elements[vertex].end());
    std::vector<std::uint32_t> places(count);
    const std::size_t kept =
        meshopt_generateVertexRemap(places.data(), indices.data(), indices.size(), interleaved.data(), count,
                                    interleaved.size() / count * sizeof(float));
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), places.data());
    for (auto& [semantic, elements] : attributes) {
        std::vector<float> values(kept * elements.format.components);
        meshopt_remapVertexBuffer(values.data(), elements.values.data(), count,
                                  elements.format.components * sizeof(float), places.data());
        elements.values = std::move(values);
    }
}

} // namespace

std::optional<Json> writeAssimpMesh(GltfAsset& asset, const aiMesh& mesh)
{
    std::vector<std::uint32_t> indices = trianglesOf(mesh);
    if (indices.empty())
        return {};
    VertexAttributes attributes = attributesOf(mesh, indices);
    joinEqualVertices(attributes, indices);
    Json primitive;
    for (auto& [semantic, elements] : attributes)
        primitive["attributes"][semantic] =
            asset.add("accessors", writeAttribute(asset, semantic, std::move(elements)));
    primitive["indices"] = asset.add("accessors", writeIndices(asset, indices));
    return primitive;
}

} // namespace daub
