#include "core/image/exr.h"

#include "core/base/error.h"
#include "core/image/decoding.h"

#include <IexBaseExc.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

namespace daub {

bool isExr(const QByteArray& file)
{
    return file.startsWith("v/1\x01");
}

ColorBitmap decodeExr(const QByteArray& file, Encoding encoding)
{
    try {
        Imf::StdISStream stream;
        stream.str(file.toStdString());
        Imf::RgbaInputFile input(stream, 0);
        const Imath::Box2i window = input.dataWindow();
        checkImageSize(qint64(window.max.x) - window.min.x + 1, qint64(window.max.y) - window.min.y + 1);
        ColorBitmap image({window.max.x - window.min.x + 1, window.max.y - window.min.y + 1});
        std::vector<Imf::Rgba> row(image.width());
        input.setFrameBuffer(row.data() - window.min.x, 1, 0);
        for (int y = 0; y < image.height(); ++y) {
            input.readPixels(window.min.y + y);
            std::ranges::transform(row, image.row(y), [&](const Imf::Rgba& pixel) {
                return encode({float(pixel.r), float(pixel.g), float(pixel.b), float(pixel.a)}, encoding);
            });
        }
        return image;
    } catch (const Iex::BaseExc& exception) {
        throw Error(Tr::tr("the image is damaged (%1)").arg(describe(exception)));
    }
}

} // namespace daub
