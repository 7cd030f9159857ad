#include "core/export/decal_nodes.h"

#include "core/base/parallel.h"
#include "core/export/painted_meshes.h"
#include "core/gltf/asset.h"
#include "core/gltf/builder.h"
#include "core/level/name_hints.h"
#include "core/paint/decal/decal_mesh.h"

namespace daub {

namespace {

/// Adds `part`, whose positions are from `origin` in the world, to a mesh in the surface's own space.
void appendInObjectSpace(Mesh& mesh, const Mesh& part, glm::dvec3 origin, const Surface& surface, bool withTangents)
{
    const glm::dmat4 objectFromWorld = invertedPlacement(surface.worldFromObject);
    const glm::dmat3 objectFromNormal = glm::transpose(glm::inverse(glm::dmat3(objectFromWorld)));
    const auto first = std::uint32_t(mesh.positions.size());
    mesh.uvSets.resize(1);
    if (!part.colors.empty() || !mesh.colors.empty()) {
        mesh.colors.resize(first + part.positions.size(), glm::vec4(1));
        std::ranges::copy(part.colors, mesh.colors.begin() + first);
    }
    for (std::size_t vertex = 0; vertex < part.positions.size(); ++vertex) {
        mesh.positions.emplace_back(transformPoint(objectFromWorld, origin + glm::dvec3(part.positions[vertex])));
        mesh.normals.emplace_back(unitOr(objectFromNormal * glm::dvec3(part.normals[vertex]), {0, 1, 0}));
        mesh.uvSets[0].push_back(part.uvSets[0][vertex]);
        if (withTangents)
            mesh.tangents.emplace_back(
                unitOr(glm::dmat3(objectFromWorld) * glm::dvec3(part.tangents[vertex]), {1, 0, 0}),
                part.tangents[vertex].w * (surface.mirrored ? -1.0F : 1.0F));
    }
    for (std::uint32_t triangle = 0; triangle < part.triangleCount(); ++triangle)
        for (const int corner : {0, surface.mirrored ? 2 : 1, surface.mirrored ? 1 : 2})
            mesh.indices.push_back(first + part.vertexOf(triangle, corner));
}

int addBlendedMaterial(GltfAsset& asset, const Material& material, std::map<TexturePtr, int>& textures)
{
    Json json = plainMaterial("Decal " + material.name, glm::clamp(material.baseColor, 0.0F, 1.0F), material.roughness);
    json["alphaMode"] = "BLEND";
    for (const MaterialMap& map : material.maps) {
        if (!textures.contains(map.texture))
            textures[map.texture] = asset.addTexture(map.texture->name, withFile(map.texture)->bytes, map.sampler);
        json[Json::json_pointer(map.place)]["index"] = textures[map.texture];
    }
    if (material.emissive != glm::vec3(0))
        setEmission(asset, json, material.emissive);
    if (material.unlit) {
        json["extensions"]["KHR_materials_unlit"] = Json::object();
        asset.useExtension("KHR_materials_unlit");
    }
    return asset.add("materials", std::move(json));
}

} // namespace

void addDecalNodes(GltfAsset& asset, const Level& level, const Paint& paint)
{
    std::vector<std::vector<DecalMesh>> meshes(paint.decals.size());
    parallelFor(meshes.size(), [&](std::size_t index) {
        if (paint.decals[index].isMesh())
            meshes[index] = decalMeshes(level, paint.decals[index]);
    });

    // Engines blend the primitives of a mesh in turn. So a decal joins an earlier one of its material only if no
    // higher layer of decals has come between them.
    const std::vector<double> lifts = decalLifts(paint.decals);
    DecalMaterials looks;
    std::map<const Material*, int> materials;
    std::map<TexturePtr, int> textures;
    std::map<int, std::map<std::pair<double, int>, Mesh>> nodes;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        const Decal& decal = paint.decals[index];
        for (const auto& [id, part, outwards] : meshes[index]) {
            const Material& look = looks.of(decal, level.material(id));
            if (!materials.contains(&look))
                materials[&look] = addBlendedMaterial(asset, look, textures);
            appendInObjectSpace(nodes[level.surface(id).node][{lifts[index], materials[&look]}], part,
                                decal.position + outwards * lifts[index], level.surface(id),
                                look.map(MapRole::Normal) != nullptr);
        }
    }

    for (const auto& [node, batches] : nodes) {
        Json::array_t primitives;
        for (const auto& [key, mesh] : batches)
            primitives.push_back(writePrimitive(asset, mesh, key.second));
        // The owner's name is used without its import hint, so that Godot gives the decals no collision.
        const QString owner = asset["nodes"].element(node)["name"].text("");
        for (std::size_t first = 0; first < primitives.size(); first += maxPrimitivesPerMesh) {
            const std::span part =
                std::span(primitives).subspan(first, std::min(maxPrimitivesPerMesh, primitives.size() - first));
            const std::string name = (owner.first(nodeHintStart(owner)) + "_decals").toStdString();
            const int mesh =
                asset.add("meshes", {{"name", name}, {"primitives", Json::array_t(part.begin(), part.end())}});
            asset.addChild(node, asset.add("nodes", {{"name", name}, {"mesh", mesh}}));
        }
    }
}

} // namespace daub
