#include "core/export/include/array_files.h"

#include "core/base/version.h"
#include "core/image/ktx.h"
#include "core/image/padding.h"
#include "core/image/png.h"

#include <QFile>

namespace daub {

namespace {

/// The version is in it, since another release may encode the same pixels better.
QByteArray stampOf(const QByteArray& digest)
{
    return "Daub " + version().toUtf8() + ", " + digest;
}

/// The file's bytes if it is whole and has the stamp, or else those that `encode` gives.
QByteArray reusedOr(const QString& path, const QByteArray& stamp, const std::function<QByteArray()>& encode)
{
    constexpr qint64 mostHeaderBytes = 1024;
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.peek(mostHeaderBytes).contains(stamp))
        if (QByteArray bytes = file.readAll(); isWholePng(bytes) || isWholeKtx(bytes))
            return bytes;
    return encode();
}

std::vector<ColorBitmap> slicesIn(const ColorBitmap& whole, const ImageGrid& grid)
{
    std::vector<ColorBitmap> slices(grid.count());
    for (int index = 0; index < grid.count(); ++index)
        slices[index] = grid.slice(whole, index);
    return slices;
}

} // namespace

MadeFiles makeArrayFiles(const ArrayImage& image, ArrayContent content, const std::function<ColorBitmap()>& makePixels,
                         const QDir& folder)
{
    ColorBitmap pixels = image.digest.isEmpty() ? makePixels() : ColorBitmap();
    MadeFiles made{.digest = image.digest.isEmpty() ? digestOfPixels(pixels) : image.digest};
    const QByteArray stamp = stampOf(made.digest);
    bool isFinished = false;
    const auto finishedPixels = [&]() -> const ColorBitmap& {
        if (pixels.isEmpty())
            pixels = makePixels();
        if (!std::exchange(isFinished, true) && content == ArrayContent::Decals)
            pixels = withColorUnderClearPixels(std::move(pixels));
        return pixels;
    };

    made.files[image.path] = reusedOr(folder.filePath(image.path), stamp,
                                      [&] { return encodePng(finishedPixels(), PngChannels::Rgba, stamp); });
    if (image.bcPath.isEmpty())
        return made;
    const Encoding encoding = content == ArrayContent::Data ? Encoding::Linear : Encoding::Srgb;
    for (const auto& file : {std::pair(image.bcPath, BlockFormat::Bc3), {image.astcPath, BlockFormat::Astc}})
        made.files[file.first] = reusedOr(folder.filePath(file.first), stamp, [&] {
            return encodeKtx(slicesIn(finishedPixels(), image.grid), file.second, encoding, stamp);
        });
    return made;
}

} // namespace daub
