#include "core/export/include/include_import.h"

#include "core/base/parallel.h"
#include "core/export/include/atlas_import.h"
#include "core/export/include/layer_merging.h"
#include "core/export/include/mask_frames.h"
#include "core/export/include/record_stripping.h"
#include "core/gltf/accessor.h"
#include "core/gltf/asset.h"
#include "core/level/scene_reader.h"

namespace daub {

namespace {

/// A material with a record, and all that is learnt of it.
struct Reading {
    int material = 0;
    std::vector<JsonField> records; ///< The first is read.
    std::vector<const Surface*> surfaces;
    RecordImages images;
    std::vector<std::pair<const Surface*, MaskedFace>> faces;
    std::vector<AtlasSurface> atlasSurfaces; ///< In place of those two, for version 2.
    QStringList missing;
    QString problem;
};

/// Throws if the surface cannot have paint through this set.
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
    const std::shared_ptr<const AtlasImages> atlas =
        record.version == atlasRecordVersion ? sidecars.readAtlas(record) : nullptr;
    if (!atlas)
        reading.images = sidecars.read(record);
    for (const Surface* surface : reading.surfaces) {
        const auto uvs = [&](const std::string& semantic) { return uvsOf(asset, *surface, semantic); };
        try {
            if (atlas)
                reading.atlasSurfaces.push_back(
                    {surface->node, surface->primitive, atlas, uvs(record.maskUv), uvs(record.planarUv),
                     uvs(record.tilingUv), record.decal.isEmpty() ? std::vector<glm::vec2>() : uvs(record.decalUv)});
            else if (reading.images.size.x > 0)
                for (MaskedFace& face : fitMaskFrames(*surface, uvs(record.maskUv), reading.images.size))
                    reading.faces.emplace_back(surface, std::move(face));
        } catch (const Error& error) {
            reading.problem = error.message();
        }
    }
}

/// A level may have thousands of records, so those with the same trouble share a warning.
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

template <class Pixel>
TiledImage<Pixel> movedTo(glm::ivec2 corner, const TiledImage<Pixel>& image, glm::ivec2 size)
{
    if (corner == glm::ivec2(0))
        return image;
    TiledImage<Pixel> moved(image.background());
    moved.paste(image.copyOf({{0, 0}, size}), corner);
    return moved;
}

LooseCanvas canvasOf(const Level& level, const Surface& surface, MaskedFace face, const RecordImages& images)
{
    if (images.planarUv) {
        const glm::dvec2 step = 1.0 / glm::dvec2(images.size);
        face.frame.planarFromTexel =
            *images.planarUv * glm::dmat3({step.x, 0, 0}, {0, step.y, 0}, {-glm::dvec2(face.maskCorner) * step, 1});
    }
    const FaceId id{*level.findSurface(surface.node, surface.primitive), face.triangles.front()};
    if (images.isAutomaticallyTriplanar) {
        face.frame.automaticTiling = FaceTiling::Triplanar;
    } else if (!images.layers.empty()) {
        // A layer that was automatic and is not triplanar shows that this face's whole region had good UVs.
        const FaceMap alone(level, id, face.frame);
        const Projection first = alone.projectionOf(images.layers.front().layer);
        if (alone.projectionOf({}) == Projection::Triplanar && first == Projection::Uv)
            face.frame.automaticTiling = FaceTiling(first);
    }
    LooseCanvas loose{{std::make_shared<const FaceMap>(level, id, face.frame),
                       {},
                       movedTo(face.maskCorner, images.decal, images.size)}};
    for (int plane = 0; plane < DecalRelief::PlaneCount; ++plane)
        loose.canvas.reliefPixels.planes[plane] =
            movedTo(face.maskCorner, images.decalRelief.planes[plane], images.size);
    loose.canvas.wipeDecals();
    for (const auto& [layer, mask] : images.layers)
        loose.entries.push_back({layer, movedTo(face.maskCorner, mask, images.size)});
    return loose;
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
            canvases.push_back(canvasOf(*project.level, *surface, face, reading.images));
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
