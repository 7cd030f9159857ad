#include "core/document/file/project_file.h"

#include "core/base/foreign_text.h"
#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/base/io/saved_paths.h"
#include "core/base/io/zip.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/document/file/collision_json.h"
#include "core/document/file/paint_json.h"
#include "core/gltf/asset.h"
#include "core/gltf/reader.h"
#include "core/material/layer_file.h"
#include "core/paint/decal/decal_layer.h"

#include <QFileInfo>
#include <Qt>

namespace daub {

namespace {

Json sourceToJson(const LevelSource& source, const QDir& folder)
{
    Json json = {{"source", savedPath(source.path, folder)},
                 {"scale", source.placement.scale},
                 {"up", upAxisNames[int(source.placement.up)]}};
    if (!source.textureFolder.isEmpty())
        json["textureFolder"] = savedPath(source.textureFolder, folder);
    return json;
}

LevelSource sourceFromJson(const JsonField& field, const QDir& folder)
{
    return {loadedPath(field["source"], folder),
            {field["scale"].number(Placement::minScale, Placement::maxScale), UpAxis(field["up"].choice(upAxisNames))},
            loadedPath(field["textureFolder"], folder)};
}

void addTextures(const std::vector<TexturePtr>& textures, const QDir& folder, Json& root,
                 std::vector<ZipSource>& entries)
{
    PixelTally tally;
    for (const TexturePtr& texture : textures) {
        tally.add(texture->bytes);
        const QString part = QString("textures/%1").arg(root["textures"].size());
        Json json = {{"name", texture->name.toStdString()}, {"part", part.toStdString()}};
        if (!texture->path.isEmpty())
            json["source"] = savedPath(texture->path, folder);
        if (texture->orientation == Orientation::Upright)
            json["upright"] = true;
        root["textures"].push_back(std::move(json));
        entries.push_back(ZipSource::of(part, {texture->bytes}, false));
    }
}

std::vector<TexturePtr> readTextures(const JsonField& list, const QDir& folder, ZipReader& zip,
                                     const Progress& progress)
{
    std::vector<TextureFile> saved;
    std::set<QString> parts;
    PixelTally tally;
    for (const JsonField& field : list.items()) {
        // Else a small file could unpack to any size.
        if (!parts.insert(field["part"].text()).second)
            field["part"].fail(Tr::tr("is used twice"));
        saved.push_back({field["name"].text(), zip.read(field["part"].text()), loadedPath(field["source"], folder),
                         field["upright"].flag(false) ? Orientation::Upright : Orientation::AsStored});
        tally.add(saved.back().bytes);
    }
    std::vector<TexturePtr> textures(saved.size());
    parallelFor(saved.size(), progress, [&](std::size_t index) {
        textures[index] = aboutFile(saved[index].name, [&] { return openTexture(saved[index]); });
    });
    return textures;
}

void checkFormat(const JsonField& root)
{
    if (root["format"].text("") != "daub")
        throw Error(Tr::tr("this is not a Daub project"));
    if (const std::int64_t version = root["version"].integer(1, INT32_MAX); version > projectFormatVersion)
        throw Error(Tr::tr("the project has format version %1 and needs a newer Daub; this one reads up to version %2")
                        .arg(version)
                        .arg(projectFormatVersion));
}

std::vector<ZipSource> entriesOf(const Project& project, const QDir& folder)
{
    Json root = {
        {"format", "daub"}, {"version", projectFormatVersion}, {"generator", "Daub " + version().toStdString()}};
    std::vector<ZipSource> entries(1);
    if (project.level) {
        root["level"] = sourceToJson(project.source, folder);
        for (const QString& path : project.level->asset().missingTextures)
            root["level"]["missingTextures"].push_back(path.toStdString());
        // A large level is not compressed, which would hold it in memory twice more.
        const QByteArrayList level = toGlb(project.level->asset());
        entries.push_back(ZipSource::of("level.glb", level, project.level->asset().binary.size() < 16 << 20));
        checkJsonExtent(level[1]);
    }
    root["collision"] = collisionToJson(project.collision, project.level.get(), folder);
    if (project.outlook)
        root["view"] = outlookToJson(*project.outlook, project.level.get(), folder);
    if (project.exportSetup)
        root["export"] = exportSetupToJson(*project.exportSetup, folder);
    if (project.collision.hasVoxels()) {
        const VoxelBytes voxels = encodeVoxels(project.collision.file);
        entries.insert(entries.end(),
                       {ZipSource::of("voxels.json", {voxels.header}), ZipSource::of("voxels.bin", {voxels.data})});
    }
    WrittenPaint paint = paintToJson(project.paint, project.level.get(), root);
    addTextures(paint.textures, folder, root, entries);
    root["tileParts"] = paint.tileParts.size();
    std::ranges::move(paint.tileParts, std::back_inserter(entries));
    QByteArray text = dumpJson(root);
    if (!project.paint.canvases.empty())
        text.insert(1, "\"canvases\":" + std::exchange(paint.canvases, {}) + ',');
    entries.front() = ZipSource::of("project.json", {text});

    // The code that will read the file checks it now, so that the two cannot come to disagree.
    const JsonField written(root);
    checkJsonExtent(text);
    if (project.level)
        sourceFromJson(written["level"], folder);
    collisionFromJson(written["collision"], project.level.get(), folder, project.collision.file);
    if (project.outlook)
        outlookFromJson(written["view"], project.level.get(), folder);
    if (project.exportSetup)
        exportSetupFromJson(written["export"], folder);
    return entries;
}

void readTiles(const JsonField& root, ZipReader& zip, PaintParts& parts)
{
    const auto read = [&](const QString& name) { return std::make_shared<const QByteArray>(zip.read(name)); };
    if (root["version"].integer(1, projectFormatVersion) == 1) {
        parts.maskPool = read("masks.bin");
        parts.decalPool = read("decals.bin");
        return;
    }
    parts.tiles.resize(root["tileParts"].integer(0, zip.names().size()));
    parallelFor(parts.tiles.size(), [&](std::size_t index) { parts.tiles[index] = read(tilePartName(index)); });
}

Project readProject(const QString& path, Warnings& warnings, const Progress& progress)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    ZipReader zip{QFileInfo(path)};
    const Json json = parseJson(zip.read("project.json"));
    const JsonField root(json);
    checkFormat(root);

    Project project;
    PaintParts parts;
    parallelFor(2, [&](std::size_t half) {
        if (half == 0) {
            readTiles(root, zip, parts);
            return;
        }
        if (root["level"] || root["canvases"] || root["decals"]) {
            project.source = sourceFromJson(root["level"], folder);
            GltfAsset asset = importGltf(zip.read("level.glb"), nullptr, warnings);
            for (const JsonField& texture : root["level"]["missingTextures"].items())
                asset.missingTextures << withoutPrivateFolders(texture.text());
            if (!asset.missingTextures.isEmpty())
                warnings << Tr::tr("The level was imported without these textures: %1.")
                                .arg(firstFew(asset.missingTextures));
            project.level =
                std::make_shared<const Level>(std::move(asset), progress.part(0, 0.6), paintedFacesOf(root));
            warnings << project.level->warnings();
        }
        const VoxelFile voxels =
            root["collision"]["voxels"] ? decodeVoxels({zip.read("voxels.json"), zip.read("voxels.bin")}) : VoxelFile();
        project.collision = collisionFromJson(root["collision"], project.level.get(), folder, voxels);
        parts.textures = readTextures(root["textures"], folder, zip, progress.part(0.6, 0.75));
    });
    project.paint = paintFromJson(root, project.level.get(), parts);
    if (root["view"])
        project.outlook = outlookFromJson(root["view"], project.level.get(), folder);
    if (root["export"])
        project.exportSetup = exportSetupFromJson(root["export"], folder);
    if (project.level)
        applyEdit(project.paint, redrawDecalLayers(*project.level, project.paint, progress.part(0.8, 1)));
    return project;
}

} // namespace

void saveProject(const Project& project, const QString& path, const Progress& progress,
                 const std::function<void()>& beforeRenaming)
{
    aboutFile(path, [&] {
        try {
            const std::vector<ZipSource> entries = entriesOf(project, QFileInfo(path).absoluteDir());
            streamFile(path, [&](QIODevice& file) { writeZip(entries, file, progress); }, beforeRenaming);
        } catch (const Error& error) {
            // Disk errors already name their file, and pass through.
            if (!error.file().isEmpty())
                throw;
            throw Error(Tr::tr("nothing was written, because Daub could not open it again: %1").arg(error.cause()));
        }
    });
}

Project loadProject(const QString& path, Warnings& warnings, const Progress& progress)
{
    return aboutFile(path, [&] { return readProject(path, warnings, progress); });
}

std::vector<Layer> loadLayersOf(const QString& path, const Progress& progress)
{
    if (kindOf(path) == FileKind::LayerStack)
        return loadLayerStack(path);
    return aboutFile(path, [&] {
        ZipReader zip{QFileInfo(path)};
        const Json json = parseJson(zip.read("project.json"));
        const JsonField root(json);
        checkFormat(root);
        const Json layers = {{"layers", root["layers"] ? root["layers"].json() : Json::array()}};
        return paintFromJson(JsonField(layers), nullptr,
                             {readTextures(root["textures"], QFileInfo(path).absoluteDir(), zip, progress)})
            .layers;
    });
}

} // namespace daub
