#include "core/gltf/repair.h"

#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/gltf/material_reader.h"
#include "core/gltf/mesh.h"

#include <nlohmann/json.hpp>

#include <set>

namespace daub {

namespace {

void repairLists(Json& root)
{
    for (const char* name :
         {"accessors", "animations", "bufferViews", "cameras", "extensionsRequired", "extensionsUsed", "images",
          "materials", "meshes", "nodes", "samplers", "scenes", "skins", "textures"}) {
        if (!root.contains(name))
            continue;
        for (Json& object : root[name])
            if (object.contains("name") && !object["name"].is_string())
                object["name"] = dumpJson(object["name"]).toStdString();
        if (root[name].empty())
            root.erase(name);
    }
}

/// Whether "min" or "max" agrees with what was measured, once it is rounded to the accessor's type as readers do.
bool states(const Json& stated, const std::vector<double>& measured, ComponentType type)
{
    return stated.is_array() && std::ranges::equal(measured, stated, [&](double actual, const Json& value) {
               return value.is_number() &&
                      actual == (type == ComponentType::Float ? value.get<float>() : value.get<double>());
           });
}

/// Corrects an accessor's "min" and "max". They are required for positions, and optional for any other accessor.
void repairBounds(GltfAsset& asset, std::size_t index, bool isPosition)
{
    const JsonField accessor = asset["accessors"].element(std::int64_t(index));
    const bool hasData = accessor["bufferView"] || accessor["sparse"];
    if (!hasData || (!isPosition && !accessor["min"] && !accessor["max"]))
        return;
    const AccessorBounds bounds = measureBounds(asset, accessor);
    const ComponentType type = elementFormat(accessor).type;
    Json& json = asset.json["accessors"][index];
    for (const auto& [key, measured] : {std::pair("min", bounds.min), std::pair("max", bounds.max)}) {
        const bool isFinite = std::ranges::all_of(measured, [](double value) { return std::isfinite(value); });
        if (isFinite && (json.contains(key) ? !states(json[key], measured, type) : isPosition))
            json[key] = type == ComponentType::Float
                            ? Json(measured)
                            : Json(std::vector<std::int64_t>(measured.begin(), measured.end()));
    }
}

/// Adds a flat normal map where an extension's map needs tangents: engines derive them only from the main normal map.
void repairTangentSpace(GltfAsset& asset, std::size_t index)
{
    const JsonField material = asset["materials"].element(std::int64_t(index));
    for (const std::string& place : mapPlaces(material)) {
        if (material["normalTexture"] || (!place.ends_with("NormalTexture") && !place.ends_with("/anisotropyTexture")))
            continue;
        Json reference = material.json().at(Json::json_pointer(place));
        reference["index"] =
            asset.addTexture("flat", makeTexture({}, ColorBitmap({1, 1}, {128, 128, 255, 255}))->bytes, {});
        reference["scale"] = 0;
        asset.json["materials"][index]["normalTexture"] = std::move(reference);
    }
}

class PrimitiveRepairer {
public:
    explicit PrimitiveRepairer(GltfAsset& asset) : m_asset(asset) {}

    void repair(Json& primitive, const JsonField& field)
    {
        if (!field["attributes"]["POSITION"])
            return;
        positions.insert(field["attributes"]["POSITION"].integer(0, std::ssize(m_asset.json["accessors"]) - 1));
        for (const char* semantic : {"NORMAL", "TANGENT"})
            if (const JsonField reference = field["attributes"][semantic])
                primitive["attributes"][semantic] = ofUnitLength(reference, semantic);
        fillUvSets(primitive["attributes"], field);
        if (!field["attributes"]["TANGENT"])
            repairTangentSpace(m_asset, field["material"].integer(0, std::ssize(m_asset.json["materials"]) - 1));
    }

    std::set<std::size_t> positions; ///< The indices of the POSITION accessors.
    bool hasMendedDirections = false;
    bool hasAddedUvs = false;

private:
    /// The accessor's index if its vectors are of unit length, or else the index of a normalised copy.
    std::int64_t ofUnitLength(const JsonField& reference, const char* semantic)
    {
        const JsonField accessor = m_asset["accessors"].element(reference);
        const auto index = reference.json().get<std::int64_t>();
        const auto [entry, isNew] = m_directions.try_emplace(index, index);
        if (!isNew)
            return entry->second;
        Elements elements = readElements(m_asset, accessor);
        // The Khronos validator allows 0.0067.
        const auto isOff = [](glm::vec3 direction) { return !(std::abs(glm::length(direction) - 1) < 0.0065F); };
        if (elements.format.type == ComponentType::Float && std::ranges::any_of(elements.toVectors<3>(), isOff)) {
            entry->second = m_asset.add("accessors", writeAttribute(m_asset, semantic, std::move(elements)));
            hasMendedDirections = true;
        }
        return entry->second;
    }

    /// Adds the missing UV sets as zeros, which is how Daub and engines read a missing set.
    void fillUvSets(Json& attributes, const JsonField& primitive)
    {
        constexpr int mostSets = 32;
        std::set<int> sets;
        for (int set = 0; set < mostSets; ++set)
            if (attributes.contains(uvSemantic(set)))
                sets.insert(set);
        const JsonField material = m_asset["materials"].element(primitive["material"]);
        for (const std::string& place : mapPlaces(material))
            sets.insert(uvSetOf(JsonField(material.json().at(Json::json_pointer(place)))));

        for (int set = 0; !sets.empty() && set <= std::min(*sets.rbegin(), mostSets); ++set) {
            if (attributes.contains(uvSemantic(set)))
                continue;
            const JsonField count = m_asset["accessors"].element(primitive["attributes"]["POSITION"])["count"];
            const Elements zeros = Elements::from(std::vector(count.json().get<std::size_t>(), glm::vec2(0)));
            attributes[uvSemantic(set)] = m_asset.add("accessors", writeAttribute(m_asset, uvSemantic(set), zeros));
            hasAddedUvs = true;
        }
    }

    GltfAsset& m_asset;
    std::map<std::int64_t, std::int64_t> m_directions;
};

} // namespace

void repair(GltfAsset& asset, Warnings& warnings)
{
    PrimitiveRepairer repairer(asset);
    asset.forEachPrimitive([&](Json& primitive, const JsonField& field) { repairer.repair(primitive, field); });
    for (std::size_t index = 0; index < asset["accessors"].size(); ++index)
        repairBounds(asset, index, repairer.positions.contains(index));
    repairLists(asset.json);
    if (repairer.hasMendedDirections)
        warnings << Tr::tr("Some of the level's normals or tangents were not of unit length, and are mended.");
    if (repairer.hasAddedUvs)
        warnings << Tr::tr("Some of the level's meshes lacked a UV set that glTF demands, and get one of zeros.");
}

} // namespace daub
