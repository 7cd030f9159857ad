#include "core/level/level_file.h"

#include "core/base/files.h"
#include "core/level/assimp_import.h"
#include "core/level/gltf_builder.h"
#include "core/level/gltf_import.h"
#include "core/level/gltf_scene.h"

#include <QProcess>
#include <QTemporaryDir>

#include <set>

namespace daub {

namespace {

GltfAsset convertInChild(const QString& path, const QString& converter, Warnings& warnings, const Progress& progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Tr::tr("cannot create a temporary folder (%1)").arg(folder.errorString()));
    const QString converted = folder.filePath("level.glb");

    QProcess child; // Its destructor ends the child when the import is cancelled.
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(converter, {"convert", "--json", "-o", converted, QFileInfo(path).absoluteFilePath()});
    if (!child.waitForStarted())
        throw Error(Tr::tr("cannot start %1, which reads this format (%2)").arg(converter, child.errorString()));
    while (!child.waitForFinished(50) && child.state() != QProcess::NotRunning)
        progress.throwIfCancelled();
    if (child.exitStatus() != QProcess::NormalExit)
        throw Error(Tr::tr("the file is damaged: the reader for its format crashed on it"));

    const Json output = parseJson(child.readAllStandardOutput());
    const JsonField result(output);
    if (child.exitCode() != 0)
        throw Error(result["error"]["cause"].text());
    for (const JsonField& warning : result["warnings"].items())
        warnings << warning.text();
    return importGltf(readFile(converted), {}, warnings);
}

GltfAsset readAsset(const QString& path, const QString& converter, Warnings& warnings, const Progress& progress)
{
    const QByteArray file = readFile(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (file.isEmpty())
        throw Error(Tr::tr("the file is empty"));
    if (suffix == "glb" && !isGlb(file))
        throw Error(Tr::tr("this is not a .glb file: it does not start with \"glTF\""));
    if (suffix == "gltf" || isGlb(file))
        return importGltf(file, QFileInfo(path).dir(), warnings);
    if (!levelSuffixes().contains(suffix))
        throw Error(
            Tr::tr("this kind of file is not supported; levels are read from: %1").arg(levelSuffixes().join(", ")));
    return converter.isEmpty() ? importWithAssimp(path, warnings) : convertInChild(path, converter, warnings, progress);
}

GltfAsset placed(GltfAsset asset, const Placement& placement)
{
    const std::vector<int> roots = rootNodes(asset);
    if (placement == Placement() || roots.empty())
        return asset;

    Json root = {{"name", "Level"}, {"children", roots}};
    setTransform(root, placement.worldFromFile());
    const int rootIndex = asset.add("nodes", std::move(root));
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

QStringList levelSuffixes()
{
    return {"glb", "gltf", "obj", "fbx", "dae", "ply", "stl", "3ds"};
}

GltfAsset importAsset(const QString& path, const ImportOptions& options, Warnings& warnings, const Progress& progress)
{
    return placed(readAsset(path, options.converter, warnings, progress), options.placement);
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
