#include "core/export/include/include_export.h"

#include "core/base/io/files.h"
#include "core/document/records/splat_record.h"
#include "core/gltf/asset.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace daub {

namespace {

/// Expands a loader's #include lines, so that the loader is one file.
QByteArray withIncludes(QByteArray text)
{
    return text.replace("// #include \"splat_records.js\"\n", readFile(":/resources/engines/splat_records.js"))
        .replace("#include \"splat_blend.glsl\"\n", readFile(":/shaders/splat_blend.glsl"));
}

} // namespace

QString sidecarFolderFor(const QString& glbPath)
{
    return QFileInfo(glbPath).completeBaseName() + ".splat";
}

bool isSidecarName(const QString& path, const QString& glbPath)
{
    static const QRegularExpression name(
        R"(\A[af]\d+_(layer\d+_(tex|relief|finish|mask)|decal|decal_relief\d)\.(png|jpg)\z)");
    return path.section('/', 0, 0) == sidecarFolderFor(glbPath) && name.match(path.section('/', 1)).hasMatch();
}

std::vector<PageBinding> addIncludedPaint(GltfAsset& asset, const Level& level, const ExportPlan& plan,
                                          const ExportOptions& options, const QString& glbPath, SideFiles& files,
                                          const Progress& progress)
{
    RecordWriter writer(asset, level, sidecarFolderFor(glbPath),
                        options.atlas ? atlasRecordVersion : perFaceRecordVersion);
    std::vector<PageBinding> bindings =
        options.atlas ? addAtlasRecords(writer, plan) : addPageRecords(writer, level, plan);
    files = writer.encode(progress);
    for (const Engine engine : options.engines)
        for (const QString& name : targetOf(engine).loaderFiles)
            files[name] = withIncludes(readFile(":/resources/engines/" + name));
    return bindings;
}

} // namespace daub
