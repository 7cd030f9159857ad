#include "core/gltf/builder.h"

#include "core/gltf/accessor.h"

#include <glm/gtc/quaternion.hpp>

namespace daub {

Json plainMaterial(const QString& name, glm::dvec4 color, double roughness)
{
    return {{"name", name.toStdString()},
            {"pbrMetallicRoughness",
             {{"baseColorFactor", components(color)}, {"metallicFactor", 0}, {"roughnessFactor", roughness}}}};
}

Json writePrimitive(GltfAsset& asset, const Mesh& mesh, int material)
{
    Json primitive = {{"material", material}};
    const auto write = [&](const std::string& semantic, const auto& vectors) {
        if (!vectors.empty())
            primitive["attributes"][semantic] =
                asset.add("accessors", writeAttribute(asset, semantic, Elements::from(vectors)));
    };
    write("POSITION", mesh.positions);
    write("NORMAL", mesh.normals);
    write("TANGENT", mesh.tangents);
    write("COLOR_0", mesh.colors);
    for (std::size_t set = 0; set < mesh.uvSets.size(); ++set)
        write(uvSemantic(int(set)), mesh.uvSets[set]);
    primitive["indices"] = asset.add("accessors", writeIndices(asset, mesh.indices));
    return primitive;
}

void setTransform(Json& node, const glm::dmat4& parentFromNode)
{
    const glm::dmat3 linear(parentFromNode);
    glm::dvec3 scale(glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2]));
    if (glm::determinant(linear) < 0)
        scale.x = -scale.x;
    const glm::dmat3 axes(unitOr(linear[0] / scale.x, {1, 0, 0}), unitOr(linear[1], {0, 1, 0}),
                          unitOr(linear[2], {0, 0, 1}));
    const glm::dquat turn = glm::normalize(glm::quat_cast(axes));

    const auto set = [&](const char* key, auto value, decltype(value) neutral) {
        if (value != neutral && !glm::any(glm::isnan(value)) && !glm::any(glm::isinf(value)))
            node[key] = components(value);
    };
    set("translation", glm::dvec3(parentFromNode[3]), {0, 0, 0});
    set("rotation", glm::dvec4(turn.x, turn.y, turn.z, turn.w), {0, 0, 0, 1});
    set("scale", scale, {1, 1, 1});
}

int addMeshNode(GltfAsset& asset, const QString& name, int mesh, const glm::dmat4& worldFromObject)
{
    Json node = {{"name", name.toStdString()}, {"mesh", mesh}};
    setTransform(node, worldFromObject);
    const int index = asset.add("nodes", std::move(node));
    asset.json["scenes"][0]["nodes"].push_back(index);
    return index;
}

void setEmission(GltfAsset& asset, Json& material, glm::vec3 emission)
{
    constexpr const char* strengthExtension = "KHR_materials_emissive_strength";
    const float strength = std::max({1.0F, emission.r, emission.g, emission.b});
    material["emissiveFactor"] = components(emission / strength);
    eraseExtension(material, strengthExtension);
    if (strength > 1) {
        material["extensions"][strengthExtension]["emissiveStrength"] = strength;
        asset.useExtension(strengthExtension);
    }
}

} // namespace daub
