#include "core/image/exr.h"

#include "core/base/error.h"
#include "core/image/decoding.h"

#include <IexBaseExc.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

namespace daub {

namespace {

/// Calls `read` with the opened file and its size.
template <class Read>
auto readExr(const QByteArray& file, const Read& read)
{
    try {
        Imf::StdISStream stream;
        stream.str(file.toStdString());
        Imf::RgbaInputFile input(stream, 0);
        const Imath::Box2i& window = input.dataWindow();
        checkImageSize(qint64(window.max.x) - window.min.x + 1, qint64(window.max.y) - window.min.y + 1);
        return read(input, glm::ivec2(window.max.x - window.min.x + 1, window.max.y - window.min.y + 1));
    } catch (const Iex::BaseExc& exception) {
        throw Error(Tr::tr("the image is damaged (%1)").arg(describe(exception)));
    }
}

} // namespace

bool isExr(const QByteArray& file)
{
    return file.startsWith("v/1\x01");
}

glm::ivec2 exrSize(const QByteArray& file)
{
    return readExr(file, [](const Imf::RgbaInputFile&, glm::ivec2 size) { return size; });
}

void readExrRows(const QByteArray& file, const std::function<void(int, std::span<const glm::vec4>)>& take)
{
    readExr(file, [&](Imf::RgbaInputFile& input, glm::ivec2 size) {
        const Imath::V2i corner = input.dataWindow().min;
        std::vector<Imf::Rgba> halves(size.x);
        std::vector<glm::vec4> row(size.x);
        input.setFrameBuffer(halves.data() - corner.x, 1, 0);
        for (int y = 0; y < size.y; ++y) {
            input.readPixels(corner.y + y);
            std::ranges::transform(halves, row.begin(), [](const Imf::Rgba& pixel) {
                return glm::vec4(float(pixel.r), float(pixel.g), float(pixel.b), float(pixel.a));
            });
            take(y, row);
        }
    });
}

ColorBitmap decodeExr(const QByteArray& file, Encoding encoding)
{
    ColorBitmap image(exrSize(file));
    readExrRows(file, [&](int y, std::span<const glm::vec4> row) {
        std::ranges::transform(row, image.row(y), [&](glm::vec4 pixel) { return encode(pixel, encoding); });
    });
    return image;
}

} // namespace daub
