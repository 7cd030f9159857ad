#include "core/collision/scan/scan_file.h"

#include "core/base/error.h"
#include "core/base/io/file_kinds.h"
#include "core/collision/scan/readers.h"

#include <QFile>
#include <QFileInfo>

namespace daub {
namespace {

std::vector<Gaussian> readSplats(const QString& path, const Progress& progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QFile file(path);
    // Reading a pipe or a device might never end.
    if (!QFileInfo(file).isFile())
        throw Error(Tr::tr("there is no such file"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (suffix == "json" || suffix == "sog")
        return readSog(path, progress);
    if (suffix == "ply")
        return readPly(file, progress);
    if (suffix == "splat")
        return readDotSplat(file, progress);
    if (suffix != "spz" && suffix != "glb")
        throw Error(Tr::tr("a scan is read from one of these files: %1").arg(wildcardsOf(FileKind::Scan)));
    const auto* bytes = reinterpret_cast<const char*>(file.map(0, file.size()));
    if (!bytes)
        throw Error(file.size() == 0 ? Tr::tr("the file is empty") : file.errorString());
    const QByteArray mapped = QByteArray::fromRawData(bytes, file.size());
    return suffix == "spz" ? readSpz(mapped, progress) : readSplatGlb(mapped, progress);
}

} // namespace

ScanPtr loadScan(const QString& path, const Progress& progress)
{
    const QString file = QFileInfo(path).isDir() && !scanIndexIn(path).isEmpty() ? scanIndexIn(path) : path;
    return aboutFile(file, [&] { return std::make_shared<const Scan>(readSplats(file, progress)); });
}

} // namespace daub
