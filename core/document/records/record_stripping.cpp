#include "core/document/records/record_stripping.h"

#include "core/document/records/splat_record.h"
#include "core/gltf/asset.h"
#include "core/gltf/material_animation.h"
#include "core/gltf/mesh.h"
#include "core/level/name_hints.h"

#include <QRegularExpression>

namespace daub {

namespace {

/// The UV sets that a record reads, the last first.
std::set<int, std::greater<>> uvSetsOf(const Json& record)
{
    std::set<int, std::greater<>> sets;
    for (const char* key : {"mask_uv", "planar_uv", "tiling_uv", "decal_uv", "piece_uv"})
        if (const Json name = record.is_object() ? record.value(key, Json()) : Json(); name.is_string())
            sets.insert(QString::fromStdString(name).section('_', 1).toInt());
    return sets.empty() ? decltype(sets){2} : sets;
}

/// Removes one UV set. Sets 0 and 1 stay, since the material's own maps may need them.
void stripMaskSet(Json& attributes, int set)
{
    if (set < 2 || !attributes.contains(uvSemantic(set)))
        return;
    // glTF allows no gap between sets.
    if (attributes.contains(uvSemantic(set + 1)) && attributes.contains(uvSemantic(0)))
        attributes[uvSemantic(set)] = attributes[uvSemantic(0)];
    else
        attributes.erase(uvSemantic(set));
}

/// `material` as it was before an export gave it a page's number.
Json withoutPageNumber(Json material)
{
    static const QRegularExpression pageNumber(R"(_f\d+$)");
    if (!material.contains("name") || !material["name"].is_string())
        return material;
    const QString name = QString::fromStdString(material["name"]);
    const qsizetype hint = materialHintStart(name);
    material["name"] = (name.first(hint).remove(pageNumber) + name.sliced(hint)).toStdString();
    return material;
}

} // namespace

void stripRecords(GltfAsset& asset)
{
    struct Change {
        std::set<int, std::greater<>> uvSets;
        std::size_t material = 0;
    };
    std::map<std::size_t, Change> changes;
    std::map<Json, std::size_t> distinct;
    for (std::size_t index = 0; index < asset["materials"].size(); ++index) {
        Json& material = asset.json["materials"][index];
        const std::vector<JsonField> records = recordsOf(JsonField(material));
        if (records.empty()) {
            distinct.try_emplace(material, index);
            continue;
        }
        const auto uvSets = uvSetsOf(records.front().json());
        if (material["extras"].erase(splatKey); material["extras"].empty())
            material.erase("extras");
        material = withoutPageNumber(std::move(material));
        changes[index] = {uvSets, distinct.try_emplace(material, index).first->second};
    }
    if (changes.empty())
        return;

    asset.forEachPrimitive([&](Json& primitive, const JsonField& field) {
        if (const auto change = changes.find(field["material"].integer(0, INT32_MAX)); change != changes.end()) {
            for (const int set : change->second.uvSets)
                stripMaskSet(primitive["attributes"], set);
            primitive["material"] = change->second.material;
        }
    });
    std::set<int> unused;
    for (const auto& [index, change] : changes)
        if (change.material != index)
            unused.insert(int(index));
    dropAnimationOf(asset, unused);
    // Only at the end of the list can unused copies go without renumbering the others.
    Json& materials = asset.json["materials"];
    for (auto last = changes.rbegin();
         last != changes.rend() && last->first + 1 == materials.size() && last->second.material != last->first; ++last)
        materials.erase(last->first);
}

} // namespace daub
