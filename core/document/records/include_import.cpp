#include "core/document/records/include_import.h"

#include "core/base/parallel.h"
#include "core/document/records/atlas_import.h"
#include "core/document/records/layer_merging.h"
#include "core/document/records/page_import.h"
#include "core/document/records/record_stripping.h"
#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/level/scene_reader.h"

namespace daub {

namespace {

/// A material with a record, and all that is learnt of it.
struct Reading {
    int material = 0;
    std::vector<JsonField> records; ///< Only the first is read.
    std::vector<const Surface*> surfaces;
    std::optional<PagePaint> page;
    std::vector<std::pair<const Surface*, MaskedFace>> faces;
    std::vector<AtlasSurface> atlasSurfaces; ///< Version 2: in place of `page` and `faces`.
    QStringList missing;
    QString problem;
};

/// The surface's UV set `semantic`. Throws if it cannot hold mask coordinates.
std::vector<glm::vec2> uvsOf(const GltfAsset& asset, const Surface& surface, const std::string& semantic)
{
    const JsonField mesh = asset["meshes"].element(asset["nodes"].element(surface.node)["mesh"]);
    const JsonField accessor = mesh["primitives"].element(surface.primitive)["attributes"][semantic];
    if (!accessor)
        throw Error(Tr::tr("its mesh has no %1, which an optimiser may have stripped").arg(semantic.c_str()));
    if (surface.deformation != Deformation::None)
        throw Error(Tr::tr("its mesh is skinned or morphs"));
    std::vector<glm::vec2> uvs = readElements(asset, asset["accessors"].element(accessor)).toVectors<2>();
    if (uvs.size() != surface.mesh->positions.size())
        throw Error(Tr::tr("its mask coordinates do not match its vertices"));
    return uvs;
}

void read(Reading& reading, const GltfAsset& asset, Sidecars& sidecars)
{
    const SplatRecord record = recordFromJson(reading.records.front());
    reading.missing = sidecars.missing(record);
    if (!reading.missing.isEmpty())
        return;
    const std::shared_ptr<const RecordImages> images = sidecars.read(record);
    if (record.version == perFaceRecordVersion)
        reading.page.emplace(record, *images);
    for (const Surface* surface : reading.surfaces) {
        const auto uvs = [&](const std::string& semantic) { return uvsOf(asset, *surface, semantic); };
        try {
            if (!reading.page)
                reading.atlasSurfaces.push_back(
                    {surface->node, surface->primitive, images, uvs(record.maskUv), uvs(record.planarUv),
                     uvs(record.tilingUv), record.decal.isEmpty() ? std::vector<glm::vec2>() : uvs(record.decalUv)});
            else if (reading.page->size.x > 0)
                for (MaskedFace& face : fitMaskFrames(*surface, uvs(record.maskUv), reading.page->size))
                    reading.faces.emplace_back(surface, std::move(face));
        } catch (const Error& error) {
            reading.problem = error.message();
        }
    }
}

/// A level may have thousands of records, so records with the same problem share a warning.
void warn(const std::vector<Reading>& readings, const GltfAsset& asset, Warnings& warnings)
{
    QStringList missing;
    QStringList crowded;
    std::map<QString, QStringList> problems;
    for (const Reading& reading : readings) {
        const JsonField material = asset["materials"].element(reading.material);
        const QString name = material["name"].text(material.place());
        missing << reading.missing;
        if (reading.records.size() > 1)
            crowded << name;
        if (!reading.problem.isEmpty())
            problems[reading.problem] << name;
    }
    if (!missing.isEmpty())
        warnings << Tr::tr("Paint is left out, because its sidecar files are missing: %1.").arg(firstFew(missing));
    if (!crowded.isEmpty())
        warnings << Tr::tr("Only the first of several records is read on the material %1.").arg(firstFew(crowded));
    for (const auto& [problem, names] : problems)
        warnings << Tr::tr("Paint is left out on the material %1: %2.").arg(firstFew(names), problem);
}

} // namespace

Project projectWithRecords(GltfAsset asset, Sidecars& sidecars, Warnings& warnings, const Progress& progress)
{
    std::vector<Reading> readings;
    for (auto& [material, records] : ownRecordsOf(asset["materials"]))
        readings.push_back({material, std::move(records)});
    const std::vector<Surface> surfaces =
        readings.empty() ? std::vector<Surface>() : readSurfaces(asset, progress.part(0, 0.05));
    for (const Surface& surface : surfaces)
        if (const auto found = std::ranges::lower_bound(readings, surface.material, {}, &Reading::material);
            found != readings.end() && found->material == surface.material)
            found->surfaces.push_back(&surface);

    parallelFor(readings.size(), progress.part(0.05, 0.5), [&](std::size_t index) {
        try {
            read(readings[index], asset, sidecars);
        } catch (const Error& error) {
            readings[index].problem = error.message();
        }
    });
    warn(readings, asset, warnings);
    stripRecords(asset);

    GivenFaces given;
    for (const Reading& reading : readings)
        for (const auto& [surface, face] : reading.faces)
            given[{surface->node, surface->primitive}].push_back(face.triangles);
    Project project{
        std::make_shared<const Level>(std::move(asset), readings.empty() ? progress : progress.part(0.5, 0.7), given)};
    warnings << project.level->warnings();

    std::vector<LooseCanvas> canvases;
    for (const Reading& reading : readings) {
        project.source.lacksSidecars = project.source.lacksSidecars || !reading.missing.isEmpty();
        for (const auto& [surface, face] : reading.faces)
            canvases.push_back(pageCanvas(*project.level, *surface, face, *reading.page));
    }
    restoreAutoTiling(canvases);
    std::vector<AtlasSurface> atlasSurfaces;
    for (Reading& reading : readings)
        std::ranges::move(reading.atlasSurfaces, std::back_inserter(atlasSurfaces));
    std::ranges::move(atlasCanvases(*project.level, atlasSurfaces, progress.part(0.7, 1)),
                      std::back_inserter(canvases));
    project.paint = mergeLayers(std::move(canvases));
    if (!atlasSurfaces.empty())
        project.paint.settings.texelsPerMetre = atlasSurfaces.front().images->texelsPerMetre;
    return project;
}

void softenAsPoiBuilderDoes(Paint& paint)
{
    constexpr double softnessPerRoughness = 0.96;
    for (Layer& layer : paint.layers)
        if (layer.softness == 0)
            layer.softness = softnessPerRoughness * layer.roughness;
}

} // namespace daub
