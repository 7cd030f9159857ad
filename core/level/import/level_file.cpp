#include "core/level/import/level_file.h"

#include "core/base/io/file_finder.h"
#include "core/base/io/file_kinds.h"
#include "core/base/io/files.h"
#include "core/gltf/builder.h"
#include "core/gltf/reader.h"
#include "core/level/import/assimp_import.h"
#include "core/level/import/blend_file.h"
#include "core/level/scene_reader.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <set>

namespace daub {

namespace {

GltfAsset convertInChild(const QString& path, const ImportOptions& options, Warnings& warnings,
                         const Progress& progress)
{
    const QString& converter = options.converter;
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Tr::tr("cannot create a temporary folder (%1)").arg(folder.errorString()));
    const QString converted = folder.filePath("level.glb");

    QProcess child; // QProcess's destructor ends the child when the import is cancelled.
    child.setStandardErrorFile(QProcess::nullDevice());
    QStringList words{"convert", "--json", "-o", converted, QFileInfo(path).absoluteFilePath()};
    if (!options.textureFolder.isEmpty())
        words << "--textures" << QFileInfo(options.textureFolder).absoluteFilePath();
    child.start(converter, words);
    if (!child.waitForStarted())
        throw Error(Tr::tr("cannot start %1, which reads this format (%2)").arg(converter, child.errorString()));
    while (!child.waitForFinished(50) && child.state() != QProcess::NotRunning)
        progress.throwIfCancelled();
    // On Windows an abort counts as a normal exit, but leaves no report.
    if (child.exitStatus() != QProcess::NormalExit || child.bytesAvailable() == 0)
        throw Error(Tr::tr("the file is damaged: the reader for its format crashed on it"));

    const Json output = parseJson(child.readAllStandardOutput());
    const JsonField result(output);
    if (child.exitCode() != 0)
        throw Error(result["error"]["cause"].text());
    for (const JsonField& warning : result["warnings"].items())
        warnings << warning.text();
    GltfAsset asset = importGltf(readFile(converted), nullptr, warnings);
    for (const JsonField& texture : result["missingTextures"].items())
        asset.missingTextures << texture.text();
    for (const JsonField& file : result["linkedFiles"].items())
        asset.linkedFiles << file.text();
    return asset;
}

GltfAsset readAsset(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress)
{
    const FileKind kind = kindOf(path);
    if (kind == FileKind::Scan)
        throw Error(Tr::tr("this is a Gaussian splat scan, which has no faces to paint; the editor shows it"));
    const QByteArray file = readFile(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (file.isEmpty())
        throw Error(Tr::tr("the file is empty"));
    if (suffix == "glb" && !isGlb(file))
        throw Error(Tr::tr("this is not a .glb file: it does not start with \"glTF\""));
    const bool isGltf = suffix == "gltf" || isGlb(file);
    if (!isGltf && kind != FileKind::Level)
        throw Error(Tr::tr("this kind of file is not supported; levels are read from: %1")
                        .arg(suffixesOf(FileKind::Level).join(", ")));

    if (suffix == "blend")
        return importGltf(glbOfBlendFile(path, progress), nullptr, warnings);
    FileFinder files(QFileInfo(path).dir(), options.textureFolder);
    if (!isGltf && !options.converter.isEmpty())
        return convertInChild(path, options, warnings, progress);
    GltfAsset asset = isGltf ? importGltf(file, &files, warnings) : importWithAssimp(path, files, warnings);
    asset.missingTextures = files.missingTextures();
    asset.linkedFiles = files.foundFiles();
    return asset;
}

/// In glTF, a node's scale does not apply to the range of its light.
void scaleRangesOfLights(GltfAsset& asset, double scale)
{
    for (std::size_t light = 0;; ++light) {
        const Json::json_pointer place = Json::json_pointer("/extensions/KHR_lights_punctual/lights") / light;
        if (!asset.json.contains(place))
            return;
        if (const Json::json_pointer range = place / "range";
            asset.json.contains(range) && asset.json[range].is_number())
            asset.json[range] = asset.json[range].get<double>() * scale;
    }
}

GltfAsset placed(GltfAsset asset, const Placement& placement)
{
    const std::vector<int> roots = rootNodes(asset);
    if (placement == Placement() || roots.empty())
        return asset;

    Json root = {{"name", "Level"}, {"children", roots}};
    setTransform(root, placement.worldFromFile());
    const int rootIndex = asset.add("nodes", std::move(root));
    scaleRangesOfLights(asset, placement.scale);
    const std::set<Json> isRoot(roots.begin(), roots.end());
    // Another scene may list the same nodes, and a scene may list only roots.
    for (std::size_t scene = 0; scene < asset["scenes"].size(); ++scene) {
        if (asset["scenes"].element(scene)["nodes"].size() == 0)
            continue;
        auto& nodes = asset.json["scenes"][scene]["nodes"].get_ref<Json::array_t&>();
        if (std::erase_if(nodes, [&](const Json& node) { return isRoot.contains(node); }) > 0)
            nodes.emplace_back(rootIndex);
    }
    return asset;
}

} // namespace

glm::dmat4 Placement::worldFromFile() const
{
    const glm::dmat3 turn = up == UpAxis::Z ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1);
    return glm::dmat4(turn * scale);
}

GltfAsset importAsset(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress)
{
    return placed(readAsset(path, options, warnings, progress), options.placement);
}

LevelPtr importLevel(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress)
{
    return aboutFile(path, [&] {
        auto level = std::make_shared<const Level>(importAsset(path, options, warnings, progress), progress);
        warnings << level->warnings();
        return level;
    });
}

} // namespace daub
