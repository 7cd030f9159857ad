#include "core/export/bake/bake_export.h"

#include "core/base/parallel.h"
#include "core/export/bake/page_baker.h"
#include "core/export/bake/plain_materials.h"
#include "core/export/bake/sheet_baker.h"
#include "core/export/baked_maps.h"
#include "core/gltf/asset.h"
#include "core/gltf/builder.h"
#include "core/gltf/material_reader.h"
#include "core/image/png.h"

namespace daub {

namespace {

/// A BakedPage with its images as files, by their place in the material.
struct EncodedPage {
    std::map<std::string, QByteArray> files;
    float roughness = 1;
    float metallic = 1;
    bool hasOcclusion = false;
    float glowStrength = 0;
};

EncodedPage encoded(const BakedPage& baked, bool asJpeg)
{
    const QByteArray color = !isOpaqueImage(baked.color) ? encodePng(baked.color, PngChannels::Rgba)
                             : asJpeg                    ? encodeJpeg(baked.color)
                                                         : encodePng(baked.color, PngChannels::Rgb);
    EncodedPage page{{{colorPlace, color}}, baked.roughness, baked.metallic, baked.hasOcclusion, baked.glowStrength};
    if (!baked.metallicRoughness.isEmpty())
        page.files[finishPlace] = encodePng(baked.metallicRoughness, PngChannels::Rgb);
    // Only extensions keep anything in alpha.
    for (const auto& [place, image] : baked.maps)
        page.files[place] = encodePng(image, place.starts_with("/extensions/") ? PngChannels::Rgba : PngChannels::Rgb);
    return page;
}

/// Such as "baseColor" for "/pbrMetallicRoughness/baseColorTexture".
QString mapName(const std::string& place)
{
    return QString::fromStdString(place).section('/', -1).remove("Texture");
}

void warnOfDroppedMaps(const Material& material, Warnings& warnings)
{
    for (const MaterialMap& map : material.maps) {
        const QString warning = Tr::tr("Painted faces lose the %1 texture of the material \"%2\": it cannot be baked.")
                                    .arg(mapName(map.place), material.name);
        if (fateOf(map) == MapFate::Dropped && !warnings.contains(warning))
            warnings << warning;
    }
}

/// A copy of the level's material `base`, with the baked images in place of what went into them.
int addMaterial(GltfAsset& asset, const Level& level, int base, const QString& suffix, const EncodedPage& page)
{
    const Material& material = level.materials()[base];
    Json json = copyOfMaterial(level, base, suffix);
    for (const MaterialMap& map : material.maps)
        if (fateOf(map) == MapFate::Blended || fateOf(map) == MapFate::Dropped)
            eraseMap(json, map.place);
    eraseExtension(json, specularGlossinessExtension);

    Json& pbr = json["pbrMetallicRoughness"];
    pbr["roughnessFactor"] = page.roughness;
    pbr["metallicFactor"] = page.metallic;
    pbr.erase("baseColorFactor");
    for (const auto& [place, file] : page.files) {
        Json& reference = json[Json::json_pointer(place)];
        if (!reference.is_object())
            reference = Json::object();
        reference["index"] = asset.addTexture(suffix + '_' + mapName(place), file, {Wrap::Clamp, Wrap::Clamp});
        reference.erase("texCoord");
        if (place == normalPlace)
            reference.erase("scale");
        eraseExtension(reference, "KHR_texture_transform");
    }
    if (page.glowStrength > 0)
        setEmission(asset, json, glm::vec3(page.glowStrength));
    if (page.hasOcclusion)
        json["occlusionTexture"] = {{"index", pbr["metallicRoughnessTexture"]["index"]}};
    return asset.add("materials", std::move(json));
}

bool resamplesNormals(const Material& material)
{
    return std::ranges::any_of(
        material.maps, [](const MaterialMap& map) { return map.holdsNormals() && fateOf(map) == MapFate::Resampled; });
}

} // namespace

std::vector<PageBinding> addBakedPages(GltfAsset& asset, const Level& level, const Paint& paint, const ExportPlan& plan,
                                       const ExportOptions& options, Warnings& warnings, const Progress& progress)
{
    // Pixels are dropped once they are encoded, so their memory follows the number of cores.
    SheetBaker baker(level, paint, plan, progress);
    std::vector<PageBinding> bindings(plan.pages.size());
    const auto addSheet = [&](std::size_t index, const EncodedPage& files) {
        const Sheet& sheet = plan.sheets[index];
        const SurfaceId surface = plan.pages[sheet.places.front().item].face().surface;
        warnOfDroppedMaps(level.material(surface), warnings);
        const int material = addMaterial(asset, level, level.surface(surface).material,
                                         (options.atlas ? "atlas" : "f") + QString::number(index), files);
        for (const auto& [page, corner, area] : sheet.places) {
            const glm::dvec2 size = sheet.size;
            const Box2 uvs{glm::dvec2(corner) / size, glm::dvec2(corner + plan.pages[page].imageSize) / size};
            const bool hasNormals = files.files.contains(normalPlace) || resamplesNormals(level.material(surface));
            bindings[page] = {material,
                              {{0, UvMapping::ofPage(plan.pages[page], uvs)}},
                              true,
                              hasNormals ? PageBinding::Tangents::AlongFirstUvs : PageBinding::Tangents::Kept};
        }
    };

    // A sheet's files go into the asset as soon as the earlier sheets' have, so that they are not all held twice.
    std::mutex mutex;
    std::map<std::size_t, EncodedPage> waiting;
    std::size_t added = 0;
    const auto finish = [&](std::size_t index, EncodedPage files) {
        const std::scoped_lock lock(mutex);
        waiting[index] = std::move(files);
        for (; waiting.contains(added); ++added)
            addSheet(added, waiting.extract(added).mapped());
    };
    parallelFor(plan.sheets.size(),
                [&](std::size_t index) { finish(index, encoded(baker.bake(plan.sheets[index]), options.jpeg)); });
    PlainMaterials plainMaterials(asset, level, paint);
    for (const ExportPage& page : plan.pages) {
        if (page.plain) {
            warnOfDroppedMaps(level.material(page.face().surface), warnings);
            bindings[page.number] = plainMaterials.bindingOf(page);
        }
    }
    return bindings;
}

} // namespace daub
