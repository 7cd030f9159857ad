#include "core/export/material_references.h"

#include "core/export/baked_maps.h"
#include "core/gltf/asset.h"
#include "core/gltf/material_animation.h"
#include "core/gltf/material_reader.h"

#include <QRegularExpressionMatch>

namespace daub {

namespace {

/// Whether the property means on a page what it means on its material.
bool carriesOver(const Material& material, const std::string& place, ExportMode mode)
{
    if (mode == ExportMode::Include)
        return true;
    const auto isBakedIn = [&](const MaterialMap& map) {
        return fateOf(map) != MapFate::Kept && place.starts_with(map.place + '/') && !place.ends_with("/strength");
    };
    return !place.starts_with("/pbrMetallicRoughness/") &&
           place.find(specularGlossinessExtension) == std::string::npos &&
           std::ranges::none_of(material.maps, isBakedIn);
}

QStringList notesOnAnimations(const Level& level, const std::set<int>& painted, ExportMode mode)
{
    QStringList frozen;
    for (const JsonField& animation : level.asset()["animations"].items()) {
        for (const JsonField& channel : animation["channels"].items()) {
            const std::optional<AnimatedProperty> property = animatedPropertyOf(channel.json());
            if (property && painted.contains(property->material) &&
                !carriesOver(level.materials()[property->material], property->place, mode))
                frozen << level.materials()[property->material].name;
        }
    }
    if (frozen.isEmpty())
        return {};
    return {Tr::tr("The animation of the material %1 stops on painted faces, because what it changes is baked in.")
                .arg(firstFew(frozen))};
}

QStringList notesOnRequirements(const GltfAsset& asset)
{
    // The usual importers read these with nothing added.
    static const QStringList common{"KHR_texture_transform", "KHR_materials_unlit", "KHR_lights_punctual"};
    QStringList notes;
    for (const JsonField& extension : asset["extensionsRequired"].items())
        if (!common.contains(extension.text()))
            notes << Tr::tr(
                         "The level requires the glTF extension %1. Not every importer has it, and one that lacks it "
                         "refuses the file. If yours does, export the level from its own tool without that extension, "
                         "and reimport.")
                         .arg(extension.text());
    return notes;
}

} // namespace

void animateCopies(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                   const std::vector<PageBinding>& bindings, ExportMode mode)
{
    std::map<int, std::set<int>> copies;
    for (const ExportPage& page : plan.pages)
        copies[level.surface(page.face().surface).material].insert(bindings[page.number].material);
    for (std::size_t index = 0; index < level.asset()["animations"].size(); ++index) {
        for (const JsonField& channel : level.asset()["animations"].element(index)["channels"].items()) {
            const std::optional<AnimatedProperty> property = animatedPropertyOf(channel.json());
            if (!property || !copies.contains(property->material) ||
                !carriesOver(level.materials()[property->material], property->place, mode))
                continue;
            for (const int copy : copies[property->material]) {
                Json& added = asset.json["animations"][index]["channels"].emplace_back(channel.json());
                added[Json::json_pointer(animationPointerPlace)] =
                    "/materials/" + std::to_string(copy) + property->place;
            }
        }
    }
}

QStringList notesOnExtensions(const Level& level, const std::vector<ExportPage>& pages, ExportMode mode)
{
    std::set<SurfaceId> surfaces;
    for (const ExportPage& page : pages)
        surfaces.insert(page.face().surface);
    const GltfAsset& asset = level.asset();
    std::set<int> materials;
    QStringList withVariants;
    for (const SurfaceId id : surfaces) {
        const Surface& surface = level.surface(id);
        materials.insert(surface.material);
        const JsonField mesh = asset["meshes"].element(asset["nodes"].element(surface.node)["mesh"]);
        if (mesh["primitives"].element(surface.primitive)["extensions"]["KHR_materials_variants"])
            withVariants << surface.name;
    }
    QStringList notes = notesOnAnimations(level, materials, mode) + notesOnRequirements(asset);
    if (!withVariants.isEmpty())
        notes << Tr::tr("Material variants do not change the painted faces of %1, which keep their paint over the "
                        "default material.")
                     .arg(firstFew(withVariants));
    return notes;
}

} // namespace daub
