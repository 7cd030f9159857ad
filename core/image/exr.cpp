#include "core/image/exr.h"

#include "core/base/error.h"
#include "core/image/decoding.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfInputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

namespace daub {

namespace {

/// Calls `read` with the opened file and its size.
template <class File = Imf::RgbaInputFile, class Read>
auto readExr(const QByteArray& file, const Read& read)
{
    try {
        Imf::StdISStream stream;
        stream.str(file.toStdString());
        File input(stream, 0);
        const Imath::Box2i& window = input.header().dataWindow();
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
    // An RgbaInputFile would cut a sun off at the largest half float.
    readExr<Imf::InputFile>(file, [&](Imf::InputFile& input, glm::ivec2 size) {
        const Imath::V2i corner = input.header().dataWindow().min;
        std::vector<glm::vec4> row(size.x, glm::vec4(1));
        Imf::FrameBuffer slices;
        for (int channel = 0; const char* name : {"R", "G", "B"}) {
            if (!input.header().channels().findChannel(name))
                throw Error(Tr::tr("the image has no red, green and blue channels"));
            slices.insert(name,
                          {Imf::FLOAT,
                           reinterpret_cast<char*>(&row[0][channel++]) - corner.x * std::ptrdiff_t(sizeof(glm::vec4)),
                           sizeof(glm::vec4), 0});
        }
        input.setFrameBuffer(slices);
        for (int y = 0; y < size.y; ++y) {
            input.readPixels(corner.y + y);
            take(y, row);
        }
    });
}

ColorBitmap decodeExr(const QByteArray& file, Encoding encoding)
{
    return readExr(file, [&](Imf::RgbaInputFile& input, glm::ivec2 size) {
        const Imath::V2i corner = input.dataWindow().min;
        ColorBitmap image(size);
        std::vector<Imf::Rgba> row(image.width());
        input.setFrameBuffer(row.data() - corner.x, 1, 0);
        for (int y = 0; y < image.height(); ++y) {
            input.readPixels(corner.y + y);
            std::ranges::transform(row, image.row(y), [&](const Imf::Rgba& pixel) {
                return encode({float(pixel.r), float(pixel.g), float(pixel.b), float(pixel.a)}, encoding);
            });
        }
        return image;
    });
}

} // namespace daub
