#include "core/base/file_kinds.h"

#include <QFile>
#include <QFileInfo>

#include <vector>

namespace daub {

namespace {

struct FileFormat {
    FileKind kind;
    QStringList suffixes;
    /// What the start of such a file holds one of. With none, the suffix is enough.
    QByteArrayList marks;
};

/// The first that fits counts.
const std::vector<FileFormat>& fileFormats()
{
    static const std::vector<FileFormat> formats{
        {FileKind::Project, {"daub", "daub1", "daub2", "daub3"}},
        {FileKind::Scan, {"ply"}, {" rot_0", " packed_rotation"}},
        {FileKind::Scan, {"json"}, {"\"means\"", "\"lodLevels\""}},
        {FileKind::Scan, {"sog", "spz", "splat"}},
        {FileKind::Level, {"glb", "gltf", "obj", "fbx", "dae", "ply", "stl", "3ds"}},
        {FileKind::Voxels, {"voxel.json", "voxel.bin"}},
        {FileKind::Image, {"png", "jpg", "jpeg", "webp", "tga", "dds", "bmp", "tif", "tiff", "exr"}},
        {FileKind::ImageArchive, {"zip"}},
        {FileKind::Layer, {"daublayer"}}};
    return formats;
}

bool hasMark(const QString& path, const QByteArrayList& marks)
{
    constexpr qint64 headerBytes = 8192;
    QFile file(path);
    // Reading a pipe or a device might never end.
    const bool isReadable = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    const QByteArray start = isReadable ? file.read(headerBytes) : QByteArray();
    return std::ranges::any_of(marks, [&](const QByteArray& mark) { return start.contains(mark); });
}

} // namespace

FileKind kindOf(const QString& path)
{
    // Only the last part counts, so voxels that were renamed to "room.json" still open.
    const auto isOwn = [own = QFileInfo(path).suffix().toLower()](const QString& suffix) {
        return suffix.section('.', -1) == own;
    };
    for (const auto& [kind, suffixes, marks] : fileFormats())
        if (std::ranges::any_of(suffixes, isOwn) && (marks.isEmpty() || hasMark(path, marks)))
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
