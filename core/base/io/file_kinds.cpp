#include "core/base/io/file_kinds.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <vector>

namespace daub {

namespace {

struct FileFormat {
    FileKind kind;
    QStringList suffixes;
    /// Tests a file's first bytes for this format. Null if the suffix is enough.
    bool (*fits)(const QByteArray& start) = nullptr;
};

bool isSplatPly(const QByteArray& start)
{
    return start.contains(" rot_0") || start.contains(" packed_rotation");
}

bool isSogIndex(const QByteArray& start)
{
    return start.contains("\"means\"") || start.contains("\"lodLevels\"");
}

/// Whether all primitives of a .glb are splats. A file that also has triangles is a level.
bool isSplatGlb(const QByteArray& start)
{
    constexpr int jsonOffset = 20;
    if (start.size() < jsonOffset || !start.contains("KHR_gaussian_splatting"))
        return false;
    const QJsonArray meshes =
        QJsonDocument::fromJson(start.mid(jsonOffset, qFromLittleEndian<quint32>(start.constData() + 12)))["meshes"]
            .toArray();
    for (const QJsonValue mesh : meshes)
        for (const QJsonValue primitive : mesh["primitives"].toArray())
            if (!primitive["extensions"].toObject().contains("KHR_gaussian_splatting"))
                return false;
    return !meshes.isEmpty();
}

/// The table of formats. The first row that matches a file gives its kind.
const std::vector<FileFormat>& fileFormats()
{
    static const std::vector<FileFormat> formats{
        {FileKind::Project, {"daub", "daub1", "daub2", "daub3"}},
        {FileKind::Scan, {"ply"}, isSplatPly},
        {FileKind::Scan, {"json"}, isSogIndex},
        {FileKind::Scan, {"glb"}, isSplatGlb},
        {FileKind::Scan, {"sog", "spz", "splat"}},
        {FileKind::Level, {"glb", "gltf", "obj", "fbx", "dae", "ply", "stl", "3ds", "blend"}},
        {FileKind::Voxels, {"voxel.json", "voxel.bin"}},
        {FileKind::Image, {"png", "jpg", "jpeg", "webp", "tga", "dds", "bmp", "tif", "tiff", "exr"}},
        {FileKind::ImageArchive, {"zip"}},
        {FileKind::Layer, {"daublayer"}},
        {FileKind::LayerStack, {"daubstack"}},
        {FileKind::Sky, {"hdr", "exr"}}};
    return formats;
}

QByteArray startOf(const QString& path)
{
    constexpr qint64 headerBytes = 1 << 16;
    QFile file(path);
    // Reading a pipe or a device might never end.
    const bool isReadable = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    return isReadable ? file.read(headerBytes) : QByteArray();
}

} // namespace

QString scanIndexIn(const QString& folder)
{
    for (const char* name : {"lod-meta.json", "meta.json"})
        if (const QString path = QDir(folder).filePath(name); isSogIndex(startOf(path)))
            return path;
    return {};
}

FileKind kindOf(const QString& path)
{
    if (QFileInfo(path).isDir() && !scanIndexIn(path).isEmpty())
        return FileKind::Scan;
    // Only the last part counts, so voxels that were renamed to "room.json" still open.
    const auto isOwn = [own = QFileInfo(path).suffix().toLower()](const QString& suffix) {
        return suffix.section('.', -1) == own;
    };
    for (const auto& [kind, suffixes, fits] : fileFormats())
        if (std::ranges::any_of(suffixes, isOwn) && (!fits || fits(startOf(path))))
            return kind;
    return FileKind::Unknown;
}

QStringList suffixesOf(FileKind kind)
{
    QStringList suffixes;
    for (const FileFormat& format : fileFormats())
        if (format.kind == kind)
            suffixes << format.suffixes;
    return suffixes;
}

QString wildcardsOf(FileKind kind)
{
    return "*." + suffixesOf(kind).join(" *.");
}

} // namespace daub
