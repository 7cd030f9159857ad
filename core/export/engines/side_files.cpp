#include "core/export/engines/side_files.h"

#include "core/base/expect.h"
#include "core/base/io/files.h"
#include "core/export/engines/godot_import.h"
#include "core/gltf/asset.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace daub {

QString sidecarFolderFor(const QString& glbPath)
{
    return QFileInfo(glbPath).completeBaseName() + ".splat";
}

QString sharedFolderFor(const QString& glbPath, const ExportOptions& options)
{
    if (options.mapsFolder.isEmpty())
        return {};
    std::error_code error;
    const std::filesystem::path path = std::filesystem::relative(QDir(options.mapsFolder).filesystemAbsolutePath(),
                                                                 QFileInfo(glbPath).filesystemAbsolutePath(), error);
    if (path.empty())
        throw Error(Tr::tr("no relative path leads from here to the folder of maps, %1")
                        .arg(QDir::toNativeSeparators(options.mapsFolder)));
    if (const QString project = godotProjectOf(glbPath);
        options.isForGodot() && !project.isEmpty() &&
        QDir(project).relativeFilePath(options.mapsFolder).section('/', 0, 0) == "..")
        throw Error(Tr::tr("the folder of maps, %1, is outside the Godot project, where a game would not find it")
                        .arg(QDir::toNativeSeparators(options.mapsFolder)));
    return QString::fromStdU16String(path.generic_u16string());
}

bool isSidecarName(const QString& path, const QString& glbPath)
{
    static const QRegularExpression name(
        R"(\A(([af]\d+_(layer\d+_(tex|relief|finish|mask)|masks|decal|decal_relief\d?)|maps_(color|data)\d*|baked\d+))"
        R"((\.png|\.jpg|_bc\.ktx2|_astc\.ktx2)|underfoot\.bin)\z)");
    return path.section('/', 0, 0) == sidecarFolderFor(glbPath) && name.match(path.section('/', 1)).hasMatch();
}

QByteArray engineScript(const QString& name)
{
    static const QRegularExpression includeLine(R"re(^(?:// |# )?#include "(.+)"\n)re",
                                                QRegularExpression::MultilineOption);
    QString text = readFile((name == "splat_blend.glsl" ? ":/shaders/" : ":/resources/engines/") + name);
    for (auto line = includeLine.match(text); line.hasMatch(); line = includeLine.match(text))
        text.replace(line.capturedStart(), line.capturedLength(), engineScript(line.captured(1)));
    return text.toUtf8();
}

void moveImagesToFiles(GltfAsset& asset, std::size_t firstImage, const QString& glbPath, SideFiles& files)
{
    for (std::size_t index = asset["images"].size(); index-- > firstImage;) {
        Json& image = asset.json["images"][index];
        const std::size_t view = image["bufferView"];
        DAUB_EXPECT(view + 1 == asset["bufferViews"].size());
        const QString path = sidecarFolderFor(glbPath) + "/baked" + QString::number(index - firstImage) +
                             (image["mimeType"] == "image/jpeg" ? ".jpg" : ".png");
        files[path] = asset.viewBytes(asset["bufferViews"].element(view)).toByteArray();
        asset.binary.truncate(asset.json["bufferViews"][view]["byteOffset"]);
        asset.json["bufferViews"].erase(view);
        image.erase("bufferView");
        image["uri"] = QUrl::toPercentEncoding(path, "/").toStdString();
    }
}

} // namespace daub
