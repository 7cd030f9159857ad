#include "core/image/radiance.h"

#include "core/base/error.h"
#include "core/image/decoding.h"

#include <QRegularExpression>

namespace daub {

namespace {

struct RadianceHeader {
    glm::ivec2 size{};
    qsizetype length = 0;
};

RadianceHeader radianceHeaderOf(const QByteArray& file)
{
    constexpr int longestHeader = 1 << 14;
    static const QRegularExpression ending(R"(\n\n-Y (\d{1,9}) \+X (\d{1,9})\n)");
    const QRegularExpressionMatch match = ending.match(QString::fromLatin1(file.left(longestHeader)));
    if (!match.hasMatch() || file.left(match.capturedStart()).contains("32-bit_rle_xyze"))
        throw Error(Tr::tr("the image is damaged, or is not stored as upright RGB"));
    const glm::ivec2 size(match.captured(2).toInt(), match.captured(1).toInt());
    checkImageSize(size.x, size.y);
    return {size, match.capturedEnd()};
}

/// Reads rows of pixels, each of which is three mantissas and their exponent.
class RadianceRowReader {
public:
    explicit RadianceRowReader(QByteArrayView data) : m_rest(data) {}

    void read(std::span<glm::u8vec4> row)
    {
        const std::array packedStart{char(2), char(2), char(row.size() >> 8), char(row.size() & 255)};
        if (row.size() < 8 || !m_rest.startsWith(QByteArrayView(packedStart.data(), packedStart.size()))) {
            for (glm::u8vec4& pixel : row)
                pixel = {next(), next(), next(), next()};
            return;
        }
        m_rest = m_rest.sliced(packedStart.size());
        for (int channel = 0; channel < 4; ++channel)
            readRuns(row, channel);
    }

private:
    void readRuns(std::span<glm::u8vec4> row, int channel)
    {
        while (!row.empty()) {
            const std::size_t code = next();
            const bool repeats = code > 128;
            const std::size_t count = repeats ? code - 128 : code;
            if (count > row.size())
                throw Error(Tr::tr("the image is damaged, or is not stored as upright RGB"));
            const std::uint8_t repeated = repeats ? next() : 0;
            for (glm::u8vec4& pixel : row.first(count))
                pixel[channel] = repeats ? repeated : next();
            row = row.subspan(count);
        }
    }

    std::uint8_t next()
    {
        if (m_rest.isEmpty())
            throw Error(Tr::tr("the image is cut short"));
        return std::uint8_t(std::exchange(m_rest, m_rest.sliced(1)).front());
    }

    QByteArrayView m_rest;
};

} // namespace

bool isRadiance(const QByteArray& file)
{
    return file.startsWith("#?RADIANCE") || file.startsWith("#?RGBE");
}

glm::ivec2 radianceSize(const QByteArray& file)
{
    return radianceHeaderOf(file).size;
}

void readRadianceRows(const QByteArray& file, const std::function<void(int, std::span<const glm::vec4>)>& take)
{
    const auto [size, length] = radianceHeaderOf(file);
    RadianceRowReader reader(QByteArrayView(file).sliced(length));
    std::vector<glm::u8vec4> stored(size.x);
    std::vector<glm::vec4> row(size.x);
    for (int y = 0; y < size.y; ++y) {
        reader.read(stored);
        std::ranges::transform(stored, row.begin(), [](glm::u8vec4 pixel) {
            return glm::vec4(glm::vec3(pixel) * (pixel.a == 0 ? 0 : std::ldexp(1.0F, pixel.a - 136)), 1);
        });
        take(y, row);
    }
}

} // namespace daub
